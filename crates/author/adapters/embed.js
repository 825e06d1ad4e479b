// Exchanges messages with the page that frames the game. docs/embedding.md describes them.

if (parent !== window) {
  const named = document.currentScript?.dataset.origin;
  const origin = named ? new URL(named).origin : "*";
  const envelope = { protocol: "memory-match", version: 1 };

  memoryMatch.on((event) => {
    if (["ready", "start", "pause", "resume", "match", "finished"].includes(event.type)) {
      parent.postMessage({ ...event, ...envelope }, origin);
    }
  });

  addEventListener("message", ({ source, origin: sender, data }) => {
    const trusted = source === parent && (!named || sender === origin);
    const understood = data?.protocol === envelope.protocol && data.version === envelope.version;
    if (trusted && understood && ["pause", "resume", "restart", "mute"].includes(data.type)) {
      memoryMatch.send(data.type, data.value !== false);
    }
  });
}

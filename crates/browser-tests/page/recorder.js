// Times a page from the inside, for the benchmark.

{
  const recorded = {
    /** When the frame was shown in which the page could first take input. */
    playable: 0,
    /** For each press, the milliseconds until the next paint. The browser leaves out those under 16. */
    presses: /** @type {number[]} */ ([]),
  };
  Object.assign(window, { recorded });

  const afterPaint = () => requestAnimationFrame(() => setTimeout(() => (recorded.playable = performance.now())));
  // A page with no wasm to unpack is ready once its script has run.
  addEventListener("DOMContentLoaded", () => document.getElementById("wasm") ?? afterPaint());
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    afterPaint();
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-screen"] });

  const options = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((entries) => {
    for (const { duration } of entries.getEntriesByName("pointerdown")) recorded.presses.push(duration);
  }).observe(options);
}

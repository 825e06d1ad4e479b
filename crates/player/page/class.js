// Holds the line to the class server, and fetches the lesson's pictures and sounds. It follows `loader.js`, in its scope.

/** The server beats every ten seconds. */
const SILENCE_MS = 25_000;
const MOST_REDIAL_MS = 5_000;
const MOST_BYTES_AHEAD = 30e6;

/** @type {WebSocket | undefined} */
let socket;
let [timer, redialMs, hasHungUp, wanted] = [0, 0, false, ""];
/** @type {Promise<number>[]} */
const fetched = [];

/** @param {() => void} act @param {number} ms */
function later(act, ms) {
  clearTimeout(timer);
  timer = setTimeout(act, ms);
}

function drop() {
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  socket = undefined;
  wasm_bindgen.hear("dropped");
  // At random, so that a class does not come back all at once.
  redialMs = Math.min(redialMs * 2 + 300, MOST_REDIAL_MS);
  later(dial, redialMs * (0.5 + Math.random() / 2));
}

function dial() {
  if (socket || hasHungUp) return;
  socket = new WebSocket(location.origin.replace("http", "ws") + element("line").textContent);
  socket.onclose = drop;
  socket.onmessage = ({ data }) => {
    redialMs = 0;
    later(drop, SILENCE_MS);
    wasm_bindgen.hear(data);
  };
  later(drop, SILENCE_MS);
}

/**
 * Keeps a medium in the page, where it outlasts the network, and gives its size.
 * @param {number} number
 * @returns {Promise<number>}
 */
const load = (number) =>
  (fetched[number] ??= (async () => {
    for (const holder = element(`m${number}`); ; await new Promise((wake) => setTimeout(wake, 2_000))) {
      const blob = await fetch(holder.textContent ?? "").then((it) => (it.ok ? it.blob() : null)).catch(() => {});
      if (!blob) continue;
      holder.textContent = URL.createObjectURL(blob);
      return blob.size;
    }
  })());

/** @param {string} numbers each with a comma after it */
async function loadForRace(numbers) {
  wanted = numbers;
  await Promise.all(numbers.split(",").slice(0, -1).map(Number).map(load));
  // The teacher may have chosen another unit meanwhile.
  if (wanted === numbers) wasm_bindgen.hear("loaded");
}

listeners.push((event) => {
  const { type, text } = /** @type {{type: string, text: string}} */ (event);
  if (type === "send" && socket?.readyState === WebSocket.OPEN) socket.send(text);
  if (type === "load") loadForRace(text);
  if (type === "reload") location.reload();
  if (type === "hang-up") hasHungUp = true;
});

ready.then(async () => {
  // A pupil's key must not be passed on with the address.
  if (location.hash.includes("pupil=")) history.replaceState(history.state, "", location.pathname);
  dial();
  for (const type of ["online", "visibilitychange"]) addEventListener(type, dial);
  addEventListener("offline", drop);
  for (let [number, bytes] = [0, 0]; element(`m${number}`) && bytes < MOST_BYTES_AHEAD; ) bytes += await load(number++);
});

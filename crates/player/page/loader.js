// Unpacks the player, and stands between it and the page's adapters.

/** @type {((event: object) => void)[]} */
const listeners = [];
/** @type {MemoryMatchSetup} */
const setup = {};
/** @type {() => void} */
let markReady = () => {};
/** @type {Promise<void>} */
const ready = new Promise((resolve) => (markReady = resolve));
const MOST_LINK_BYTES = 1e6;
/** After the first frame, and before anyone can have reached the settings. */
const LANGUAGES_AFTER_MS = 150;

window.memoryMatch = {
  setup,
  on: (listener) => void listeners.push(listener),
  // Always later, so that a listener can send from inside an event.
  send: (name, value) => void ready.then(() => wasm_bindgen.command(name === "language" ? `${name}=${value}` : name, !!value)),
};

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} base64 */
function decode(base64) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * @param {string} base64 gzipped bytes
 * @param {number} [mostBytes]
 */
async function unpack(base64, mostBytes = Infinity) {
  const { readable, writable } = new DecompressionStream("gzip");
  const writer = writable.getWriter();
  // Reading meets the same failure.
  Promise.all([writer.write(decode(base64)), writer.close()]).catch(() => {});
  const [reader, chunks] = [readable.getReader(), /** @type {Uint8Array[]} */ ([])];
  let length = 0;
  for (let read; !(read = await reader.read()).done; chunks.push(read.value)) {
    if ((length += read.value.length) > mostBytes) throw new RangeError("too long");
  }
  const bytes = new Uint8Array(length);
  chunks.reduce((at, chunk) => (bytes.set(chunk, at), at + chunk.length), 0);
  return bytes;
}

/** The text of the address's deck: empty when it cannot be unpacked, which the game reports. */
function linkedDeck() {
  const packed = new URLSearchParams(location.hash.slice(1)).get("deck");
  if (packed === null) return undefined;
  return unpack(packed.replace(/-/g, "+").replace(/_/g, "/"), MOST_LINK_BYTES).then(
    (bytes) => new TextDecoder().decode(bytes),
    () => "",
  );
}

/** @param {string} json */
function emit(json) {
  for (const listener of listeners) {
    try {
      listener(JSON.parse(json));
    } catch (error) {
      console.error(error);
    }
  }
}

/** @type {Map<Element, Promise<AudioBuffer>>} */
const recordings = new Map();

/** @type {PlayerSetup["decode"]} */
function decodeRecording(recording, context, source) {
  const id = `${recording.id}-sound`;
  const bytes = () => decode(element(id).textContent?.split(",")[1] ?? "").buffer;
  const decoded = recordings.get(recording) ?? arrived(id).then(() => context.decodeAudioData(bytes()));
  recordings.set(recording, decoded);
  // One that this browser cannot decode stays silent, and the game goes on.
  decoded.then((buffer) => source && Object.assign(source, { buffer }).start()).catch(() => {});
}

/** @param {string} id one of the page's ready-made messages */
function showFault(id) {
  element(id).hidden = false;
  element("panel").inert = element("game").inert = true;
  element(id).querySelector("button")?.focus();
}

let wantsToStart = false;
/** @param {Event} event */
function keepEarlyTap(event) {
  const isConfirmKey = event instanceof KeyboardEvent && [" ", "Enter"].includes(event.key);
  const isOnStart = event instanceof MouseEvent && /** @type {Element} */ (event.target).closest("[data-action=start]");
  if (isConfirmKey || isOnStart) wantsToStart = true;
}
const EARLY_EVENTS = ["pointerdown", "click", "keydown"];
for (const type of EARLY_EVENTS) addEventListener(type, keepEarlyTap);

const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/**
 * Waits until an element and all before it have arrived, which on a slow line is well before the page's end.
 * @param {string} id
 */
function arrived(id) {
  const arrival = new Promise((resolve) => {
    const look = () => element(id)?.nextSibling && resolve(watcher.disconnect());
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { childList: true });
    look();
    loaded.then(() => watcher.disconnect());
  });
  return Promise.race([arrival, loaded]);
}

/** @param {string} id one of the page's blocks of base64 */
const block = (id) => arrived(id).then(() => unpack(element(id).textContent ?? ""));

async function supplyLanguages() {
  wasm_bindgen.supply_languages(new TextDecoder().decode(await block("languages")));
}

(async () => {
  try {
    const [bundle, deck] = await Promise.all([
      block("bundle"),
      linkedDeck(),
      wasm_bindgen({ module_or_path: block("wasm").then(interleave) }),
      arrived("rest"),
    ]);
    // The page's first script has said that the file was cut short.
    if (element("incomplete")) return;
    const hasLanguage = wasm_bindgen.start(bundle, { ...setup, breaks: !!setup.breaks, deck, emit, decode: decodeRecording });
    // With a language to go on with, the game is none the worse if there are no others.
    if (hasLanguage) setTimeout(() => supplyLanguages().catch(() => {}), LANGUAGES_AFTER_MS);
    else await supplyLanguages();
  } catch (error) {
    // A file that was cut short is known for certain only at its end.
    await loaded;
    if (element("incomplete")) return;
    console.error(error);
    return showFault(error instanceof Error && error.name === "RuntimeError" ? "crashed" : "too-old");
  } finally {
    for (const type of EARLY_EVENTS) removeEventListener(type, keepEarlyTap);
  }
  markReady();
  // The main button is Continue when there is a save, which a tap on Play must not throw away.
  if (wantsToStart) /** @type {HTMLElement?} */ (document.querySelector(".menu .main"))?.click();
})();

addEventListener("error", () => ready.then(() => wasm_bindgen.has_panicked() && showFault("crashed")));
element("crashed").onclick = () => location.reload();

addEventListener("hashchange", () => {
  delete document.documentElement.dataset.screen;
  location.reload();
});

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

window.memoryMatch = {
  setup,
  on: (listener) => void listeners.push(listener),
  // Always later, so that a listener can send from inside an event.
  send: (name, value) => void ready.then(() => wasm_bindgen.command(name, !!value)),
};

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} base64 gzipped bytes
 * @param {number} [mostBytes]
 */
async function unpack(base64, mostBytes = Infinity) {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const limit = new TransformStream({
    transform: (chunk, out) => ((mostBytes -= chunk.length) < 0 ? out.error() : out.enqueue(chunk)),
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit);
  return new Uint8Array(await new Response(stream).arrayBuffer());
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
 * Waits until all that stands before an element has arrived, which on a slow line is well before the page's end.
 * @param {string} id
 */
function reached(id) {
  const arrival = new Promise((resolve) => {
    const watcher = new MutationObserver(() => element(id) && resolve(watcher.disconnect()));
    watcher.observe(document.body, { childList: true });
    loaded.then(() => watcher.disconnect());
  });
  return Promise.race([arrival, loaded]);
}

/** @param {string} id one of the page's blocks of base64 */
const block = (id) => unpack(element(id).textContent ?? "");

async function supplyLanguages() {
  await loaded;
  wasm_bindgen.supply_languages(new TextDecoder().decode(await block("languages")));
}

(async () => {
  try {
    const [bundle, deck] = await Promise.all([
      reached("rest").then(() => block("bundle")),
      linkedDeck(),
      reached("bundle").then(() => wasm_bindgen({ module_or_path: block("wasm").then(interleave) })),
    ]);
    const hasLanguage = wasm_bindgen.start(bundle, { ...setup, breaks: !!setup.breaks, deck, emit });
    // With a language to go on with, the game is none the worse if there are no others.
    if (hasLanguage) supplyLanguages().catch(() => {});
    else await supplyLanguages();
  } catch (error) {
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

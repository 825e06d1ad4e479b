// Starts the maker's wasm twice: in the page, and in a worker that runs this same script.

/** @param {string} id One of the page's blocks of base64. */
const block = (id) => fetch(`data:;base64,${document.getElementById(id)?.textContent}`);

/** @param {Response} response */
const bytes = async (response) => new Uint8Array(await response.arrayBuffer());

/** @param {string} id */
const gunzip = async (id) => bytes(new Response((await block(id)).body?.pipeThrough(new DecompressionStream("gzip"))));

/** @param {string} source This script's text. */
async function startPage(source) {
  await unpacker({ module_or_path: await gunzip("unpacker") });
  const module = interleave(unpacker.unpack(document.getElementById("wasm")?.textContent ?? ""));
  /** @param {string} name */
  const parts = (name) => [block(`${name}-wasm`).then(bytes), gunzip(`${name}-js`), gunzip(`${name}-css`)];
  const players = await Promise.all([...parts("lesson"), ...parts("player"), gunzip("notices")]);
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  await wasm_bindgen({ module_or_path: module });
  wasm_bindgen.start(() => {
    const worker = new Worker(address);
    worker.postMessage([module, ...players]);
    return worker;
  });
}

function startWorker() {
  self.onmessage = ({ data: [module, ...players] }) => {
    wasm_bindgen.initSync({ module });
    self.onmessage = ({ data: [job, blobs] }) => wasm_bindgen.work(job, blobs, players);
  };
}

if (typeof document === "undefined") {
  startWorker();
} else {
  startPage(document.currentScript?.textContent ?? "").catch((error) => {
    document.getElementById("starting")?.remove();
    document.getElementById("unsupported")?.removeAttribute("hidden");
    throw error;
  });
}

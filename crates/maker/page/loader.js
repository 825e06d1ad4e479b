// Starts the maker's wasm twice: in the page, and in a worker that runs this same script.

/** @param {string} id */
const block = (id) => document.getElementById(id)?.textContent ?? "";

/** @param {string} base64 */
async function gunzip(base64) {
  const { body } = await fetch(`data:;base64,${base64}`);
  return new Uint8Array(await new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

/** @param {string} source This script's text. */
async function startPage(source) {
  await unpacker({ module_or_path: await gunzip(block("unpacker")) });
  const module = interleave(unpacker.unpack(block("wasm")));
  const [parts, lengths] = [unpacker.unpack(block("players")), /** @type {number[]} */ (JSON.parse(block("lengths")))];
  let end = 0;
  const players = lengths.map((length) => parts.slice(end, (end += length)));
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

// Goes into the player's script and the maker's.

/* exported interleave */

/**
 * Puts a module together from the streams that `streams.rs` describes.
 * @param {Uint8Array} streams
 */
function interleave(streams) {
  const operands = streams.subarray(-308, -52);
  const numbers = new Int32Array(streams.slice(-52).buffer);
  const [length, codeStart, codeEnd] = numbers;
  const next = numbers.subarray(3);
  const wasm = new Uint8Array(length);
  wasm.set(streams.subarray(0, codeStart));
  wasm.set(streams.subarray(codeStart, next[1]), codeEnd);
  for (let at = codeStart; at < codeEnd; ) {
    for (let pending = operands[(wasm[at++] = streams[next[1]++])]; pending; pending >>= 4) {
      let from = next[pending & 15];
      while ((wasm[at++] = streams[from++]) > 127);
      next[pending & 15] = from;
    }
  }
  return wasm;
}

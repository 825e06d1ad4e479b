// Goes into the player's script and the maker's.

/* exported interleave */

/**
 * Puts a module together from the streams that `streams.rs` describes.
 * @param {Uint8Array} streams
 */
function interleave(streams) {
  const operands = streams.subarray(-300, -44);
  const [length, codeStart, codeEnd, ...next] = new Uint32Array(streams.slice(-44).buffer);
  const wasm = new Uint8Array(length);
  for (let at = 0; at < length; ) {
    const isCode = at >= codeStart && at < codeEnd;
    const byte = (wasm[at++] = streams[next[+isCode]++]);
    for (let pending = isCode ? operands[byte] : 0; pending; pending >>= 4) {
      do wasm[at] = streams[next[pending & 15]++];
      while (wasm[at++] > 127);
    }
  }
  return wasm;
}

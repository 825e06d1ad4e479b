// Usage: node minify.js script|style < source > minified

import { text } from "node:stream/consumers";
import { transform } from "lightningcss";
import { minify } from "terser";

/** @param {number} major @param {number} [minor] */
const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The oldest browsers that have `DecompressionStream`, without which no page starts. */
const targets = { chrome: version(103), firefox: version(113), safari: version(16, 4), ios_saf: version(16, 4) };

const source = await text(process.stdin);
if (process.argv[2] === "style") {
  process.stdout.write(transform({ filename: "style.css", code: Buffer.from(source), minify: true, targets }).code);
} else {
  const { code } = await minify(source, { ecma: 2020, compress: { passes: 3 }, format: { comments: false } });
  process.stdout.write(code ?? "");
}

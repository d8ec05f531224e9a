// Makes the site in the given folder smaller: its scripts lose their comments, its imports their hashes, and the typeface
// the letters that the page does not use.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import subsetFont from "subset-font";

const site = process.argv[2];
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const SIGNS = "’“”…·×–−";
const IMPORT = /(__wbg_\w+?_)[0-9a-f]{16}/g;

/** @type {(code: string) => string} */
const minify = (code) => transformSync(code, { minify: true, charset: "utf8", target: "es2020" }).code;

// wasm-bindgen ends each import's name with a hash, which cannot be compressed. A count of the same length tells them apart
// as well, and leaves the module's layout as it is.
/** @type {Map<string, number>} */
const counts = new Map();
/** @type {Map<string, string>} */
const newNames = new Map();
const glue = readFileSync(join(site, "corner-page.js"), "latin1");
for (const [name, stem] of glue.matchAll(IMPORT)) {
  if (newNames.has(name)) continue;
  counts.set(stem, (counts.get(stem) ?? -1) + 1);
  newNames.set(name, stem + String(counts.get(stem)).padStart(16, "0"));
}
for (const file of ["corner-page.js", "corner-page_bg.wasm"]) {
  const renamed = readFileSync(join(site, file), "latin1").replace(IMPORT, (name) => newNames.get(name) ?? name);
  writeFileSync(join(site, file), renamed, "latin1");
}

for (const name of readdirSync(site)) {
  const path = join(site, name);
  if (name.endsWith(".js")) {
    writeFileSync(path, minify(readFileSync(path, "utf8")));
  } else if (name.endsWith(".html")) {
    writeFileSync(path, readFileSync(path, "utf8").replace(/(?<=<script>).*?(?=<\/script>)/gs, minify));
  } else if (name.endsWith(".woff2")) {
    const variationAxes = { wght: { min: 400, max: 800 } };
    const options = { targetFormat: "woff2", variationAxes, keepFeatures: ["kern", "tnum"] };
    writeFileSync(path, await subsetFont(readFileSync(path), ASCII + SIGNS, options));
  }
}

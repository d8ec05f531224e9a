// Makes the site in the given folder smaller: its scripts lose their comments, and the typeface the
// letters that the page does not use.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import subsetFont from "subset-font";

const site = process.argv[2];
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
const SIGNS = "’“”…·×–−";

/** @type {(code: string) => string} */
const minify = (code) => transformSync(code, { minify: true, charset: "utf8", target: "es2020" }).code;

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

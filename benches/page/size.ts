// The download's size.
import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { report } from "./support.ts";

// The typeface's licence and the launcher's icon come with the coach. A browser test holds a first visit to this list.
const isCoach = (name: string) => /coach|weights|licence|icon-512/.test(name);

export async function size(): Promise<void> {
  let firstVisit = 0;
  let coach = 0;
  for (const name of readdirSync("dist")) {
    const bytes = readFileSync(`dist/${name}`);
    // The weights are entropy-coded already.
    const size = name.endsWith(".bin") ? bytes.length : Math.min(bytes.length, brotliCompressSync(bytes).length);
    if (isCoach(name)) coach += size;
    else firstVisit += size;
  }
  report("First visit, with Brotli", `${(firstVisit / 1e3).toFixed(0)} KB`);
  report("The coach", `${(coach / 1e6).toFixed(2)} MB`);
}

// The download's size. It does not depend on the machine, so the tests run it and fail past a limit.
import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

const FIRST_VISIT_LIMIT = 350_000;
const COACH_LIMIT = 5_000_000;

// The typeface's licence and the launcher's icon come with the coach. A browser test holds a first visit to this list.
const isCoach = (name: string) => /coach|weights|licence|icon-512/.test(name);

let firstVisit = 0;
let coach = 0;
for (const name of readdirSync("dist")) {
  const bytes = readFileSync(`dist/${name}`);
  // The weights are entropy-coded already.
  const size = name.endsWith(".bin") ? bytes.length : Math.min(bytes.length, brotliCompressSync(bytes).length);
  console.log(`${String(size).padStart(9)}  ${name}`);
  if (isCoach(name)) coach += size;
  else firstVisit += size;
}
console.log(`First visit with Brotli: ${firstVisit} of ${FIRST_VISIT_LIMIT} bytes. Coach: ${coach} of ${COACH_LIMIT}.`);
if (firstVisit > FIRST_VISIT_LIMIT || coach > COACH_LIMIT) {
  console.error("The download is past its limit.");
  process.exitCode = 1;
}

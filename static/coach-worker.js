// Runs the coach off the page's thread. A newer request cancels the one before it, and one with no task only cancels.

/** @typedef {{ program: string, wasm: string, weights: string, weightsBytes: number }} Files */
/** @typedef {{ hint(code: string): string, begin_review(replay: string): void, step(): string | undefined }} Desk */
/** @typedef {{ id: number, files: string, hint?: string, review?: string }} Task */

/** @type {Promise<Desk> | undefined} */
let desk;
let current = 0;

/** @type {(reply: string, id?: number) => void} */
const send = (reply, id = current) => postMessage({ id, reply });

/** @param {Files} files */
async function fetchWeights(files) {
  const response = await fetch(files.weights);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const chunks = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    send(JSON.stringify({ percent: Math.min(100, Math.floor((received * 100) / files.weightsBytes)) }));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @type {(files: Files) => Promise<Desk>} */
async function load(files) {
  const [program, wasm, weights] = await Promise.all([import(files.program), fetch(files.wasm), fetchWeights(files)]);
  await program.default({ module_or_path: wasm });
  return new program.Desk(weights);
}

/** Lets waiting messages in, without the delay that browsers add to nested timers. */
function breathe() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** @param {Task} task */
async function work({ id, files, hint, review }) {
  desk ??= load(JSON.parse(files));
  const coach = await desk;
  if (id !== current) return;
  if (hint) send(coach.hint(hint), id);
  if (!review) return;
  coach.begin_review(review);
  while (id === current) {
    const reply = coach.step();
    if (!reply) return;
    send(reply, id);
    await breathe();
  }
}

addEventListener("message", (/** @type {MessageEvent<Task>} */ { data: task }) => {
  current = task.id;
  // The coach's own refusals are strings. Anything else is the network's, for which the page has words.
  work(task).catch((error) => send(typeof error === "string" ? JSON.stringify({ error }) : "", task.id));
});

// Runs the coach off the page's thread. A newer request cancels the one before it, and one with no content only cancels.

/** @typedef {{ program: string, wasm: string, weights: string, weightsBytes: number }} Files */
/** @typedef {{ begin(request: string): void, is_busy(): boolean, step(): string | undefined }} CoachWorker */

/** @type {Promise<CoachWorker> | undefined} */
let loading;
let current = 0;

/**
 * A reply is a `Reply` of src/app/coaching/messages.rs, as JSON.
 * @type {(reply: string, id?: number) => void}
 */
const send = (reply, id = current) => postMessage(`{"id":${id},"reply":${reply}}`);

/** @param {Files} files */
async function fetchWeights(files) {
  // Otherwise a second try would wait in the browser's cache for the download that hung.
  const response = await fetch(files.weights, { cache: "reload" });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const chunks = [];
  let received = 0;
  const reader = response.body.getReader();
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    received += chunk.value.length;
    send(JSON.stringify({ downloading: Math.min(100, Math.floor((received * 100) / files.weightsBytes)) }));
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** @type {(files: Files) => Promise<CoachWorker>} */
async function load(files) {
  const [program, wasm, weights] = await Promise.all([import(files.program), fetch(files.wasm), fetchWeights(files)]);
  await program.default({ module_or_path: wasm });
  return new program.CoachWorker(weights);
}

/** Lets waiting messages in, without the delay that browsers add to nested timers. */
function breathe() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/** @type {(id: number, files: string, request: unknown) => Promise<void>} */
async function work(id, files, request) {
  loading ??= load(JSON.parse(files));
  const coach = await loading;
  if (id !== current) return;
  coach.begin(JSON.stringify(request));
  while (id === current && coach.is_busy()) {
    const reply = coach.step();
    if (reply) send(reply, id);
    await breathe();
  }
}

addEventListener("message", (/** @type {MessageEvent<string>} */ { data }) => {
  const { id, files, request } = JSON.parse(data);
  current = id;
  if (!request) return;
  // The coach's own failures are replies. Anything else is the network's.
  work(id, files, request).catch((why) => {
    loading = undefined;
    send(typeof why === "string" ? why : JSON.stringify({ failed: "unreachable" }), id);
  });
});

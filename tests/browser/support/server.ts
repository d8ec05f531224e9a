import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, normalize } from "node:path";
import { brotliCompressSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};
/** The site must work from any folder of a host, so it is never served from the root. */
const SUB_PATH = "/games/corner/";

export interface Site {
  url: string;
  /** The folder being served. Changing it is a new release. */
  folder: string;
  /** Requests that match are dropped, as when the network is down. */
  unreachable: RegExp | null;
  /** Requests that match are never answered. */
  stalled: RegExp | null;
  /** Whether the address of the folder gives its index.html. */
  hasIndexPage: boolean;
  requests: string[];
  close(): Promise<void>;
}

/** A plain static host on the loopback address. */
export async function serve(folder = "dist", { brotli = false } = {}): Promise<Site> {
  const compressed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", site.url).pathname;
    site.requests.push(path);
    if (site.unreachable?.test(path)) return void request.destroy();
    if (site.stalled?.test(path)) return;
    if (`${path}/` === SUB_PATH) return void response.writeHead(301, { Location: SUB_PATH }).end();
    const name = normalize(path.slice(SUB_PATH.length) || (site.hasIndexPage ? "index.html" : "none"));
    const body = path.startsWith(SUB_PATH) ? await readFile(join(site.folder, name)).catch(() => null) : null;
    if (!body) return void response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    if (!brotli) return void response.end(body);
    if (!compressed.has(name)) compressed.set(name, brotliCompressSync(body));
    response.setHeader("Content-Encoding", "br").end(compressed.get(name));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    folder,
    unreachable: null,
    stalled: null,
    hasIndexPage: true,
    requests: [],
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
  return site;
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  await new Promise<void>((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

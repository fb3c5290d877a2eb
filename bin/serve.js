// A static file server for the built site, on loopback only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const SITE = fileURLToPath(new URL("../dist", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `folder` under the path `base`. Port 0 is any free one. `isGzipped` compresses as GitHub
 * Pages does.
 * @param {{ port?: number, base?: string, folder?: string, isGzipped?: boolean }} options
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve({ port = 0, base = "/", folder = SITE, isGzipped = false }) {
  const server = createServer(async (request, response) => {
    try {
      const path = decodeURIComponent(new URL(request.url ?? "", "http://localhost").pathname);
      if (!path.startsWith(base)) throw new Error("outside the site");
      // Normalising from the root first means that no `..` can climb out of the folder.
      const file = join(folder, normalize(`/${path.slice(base.length) || "index.html"}`));
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      if (isGzipped) response.setHeader("content-encoding", "gzip");
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" });
      response.end(isGzipped ? gzipSync(body) : body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
    }
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}${base}`, close });
    });
  });
}

// A static host like any other: it serves the release bundle from a sub-path, gzipped.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const DIST = fileURLToPath(new URL("../../../dist/web", import.meta.url));
const SUB_PATH = "/family/ludo/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".txt": "text/plain; charset=utf-8",
  ".png": "image/png",
};

export const release = new Map(
  readdirSync(DIST, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath ?? entry.path, entry.name))
    .map((path) => [relative(DIST, path).replaceAll("\\", "/"), readFileSync(path)]),
);

const packed = new WeakMap();

/** Set `files` on the result to publish another version, and `stalls` to hold files with that ending open. */
export async function startHost() {
  const host = { files: release };
  const server = createServer((request, response) => {
    const path = request.url.split("?")[0].replace(SUB_PATH, "") || "index.html";
    const bytes = host.files.get(path);
    if (!bytes) return response.writeHead(404).end();
    if (!packed.has(bytes)) packed.set(bytes, gzipSync(bytes));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Cache-Control": "max-age=600",
    });
    if (host.stalls && path.endsWith(host.stalls)) return response.write(packed.get(bytes).subarray(0, 999));
    response.end(packed.get(bytes));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  host.stop = () => server.close().closeAllConnections();
  return host;
}

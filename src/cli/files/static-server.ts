// Serves the built web app to this machine alone. The files are listed once, at the start, and a
// request is only ever looked up in that list, so no address can reach any other file.

import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import { extname, join, sep } from "node:path";

export const HOST = "127.0.0.1";

const TYPES = new Map([
  [".html", "text/html; charset=utf-8"],
  [".js", "text/javascript; charset=utf-8"],
  [".css", "text/css; charset=utf-8"],
  [".txt", "text/plain; charset=utf-8"],
  [".webmanifest", "application/manifest+json"],
  [".svg", "image/svg+xml"],
  [".png", "image/png"],
  [".ttf", "font/ttf"],
]);

export function serveFolder(folder: string, port: number): Promise<Server> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    TYPES.has(extname(name)),
  );
  const files = new Map(names.map((name) => [`/${name.replaceAll(sep, "/")}`, join(folder, name)]));
  files.set("/", join(folder, "index.html"));

  const server = createServer(async ({ method, url = "" }, response) => {
    if (method !== "GET" && method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    const file = files.get(url.split("?")[0]!);
    const body = file && (await readFile(file).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES.get(body ? extname(file) : ".txt"),
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
    });
    response.end(body ?? "Not found.\n");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, HOST, () => resolve(server));
  });
}

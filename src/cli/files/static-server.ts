// Serves the built web app to this machine alone.

import { createServer, type Server } from "node:http";
import sirv from "sirv";

export const HOST = "127.0.0.1";

export function serveFolder(folder: string, port: number): Promise<Server> {
  // `dev` looks each file up afresh, so a rebuild or an upgrade under a running server does no harm.
  const serve = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
      return;
    }
    // The app asks for no ranges, and a backward one would throw in the library.
    delete request.headers.range;
    response.setHeader("X-Content-Type-Options", "nosniff");
    serve(request, response, () => {
      response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found.\n");
    });
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, HOST, () => resolve(server));
  });
}

import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { type Args, badInput, type Command, type ExitStatus } from "../args/command.js";
import { packageFile } from "../files/package-file.js";
import { HOST, serveFolder } from "../files/static-server.js";
import { note, print } from "../terminal/output.js";

/** A browser keeps saved games by address, so the port never changes unasked. */
const DEFAULT_PORT = 8179;

export const command: Command = {
  usage: ["[options]"],
  about: "Only this machine can open it. Saved games belong to the address, so keep to one port.",
  flags: {
    port: { value: "N", help: `the port to listen on (default: ${DEFAULT_PORT}; 0 picks a free one)` },
  },
  examples: [
    ["", "Serve the app, and print its address"],
    ["--port 9000", "On another port"],
  ],
  async run(args: Args): Promise<ExitStatus> {
    args.expectWords(0, 0, "options only");
    const port = args.whole("port", 0, 65_535) ?? DEFAULT_PORT;
    const server = await serveFolder(fileURLToPath(packageFile("dist/web")), port).catch(
      (error: NodeJS.ErrnoException) => {
        const cause = { EADDRINUSE: "is already in use", EACCES: "is not open to this user" }[
          error.code ?? ""
        ];
        throw cause
          ? badInput(`Port ${port} ${cause}. Choose another with --port, or use --port 0 for any free one.`)
          : error;
      },
    );
    print(`http://${HOST}:${(server.address() as AddressInfo).port}/`);
    note("Open that address in a browser. Press Ctrl-C to stop.");
    return 0;
  },
};

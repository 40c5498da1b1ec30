import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const built = fileURLToPath(new URL("dist/languages", import.meta.url));

export default defineConfig({
  // The runner would take minutes to transform the megabytes of words and clues, so Node loads the built ones.
  resolve: {
    alias: [{ find: /^\.\/generated\/((?:words|clues)\/.*)/, replacement: `${built}/english/generated/$1` }],
  },
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    // Node reads these certificates at every start, which can triple it, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    server: { deps: { external: [/\/dist\/(languages|lists)/] } },
    // The time limit only catches a hang. Speed belongs to the benchmark.
    testTimeout: 120_000,
  },
});

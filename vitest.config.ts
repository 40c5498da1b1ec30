import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: availableParallelism(),
    // Node reads these certificates at every start, which can triple it, and no test uses TLS.
    env: { NODE_EXTRA_CA_CERTS: "" },
    // The runner would take minutes to transform the megabytes of words and clues, so Node loads them.
    server: { deps: { external: [/\/dist\//] } },
    // The time limit only catches a hang. Speed belongs to the benchmark.
    testTimeout: 120_000,
  },
});

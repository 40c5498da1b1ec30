import { defineConfig } from "vitest/config";

// The time limit only catches a hang. Speed belongs to the benchmark.
export default defineConfig({ test: { testTimeout: 120_000 } });

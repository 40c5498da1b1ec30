// The worker's entry holds its listener and nothing else. Whatever else it held, a lazy chunk might
// import, and WebKit would then run this file a second time and answer each message twice.

import type { Call, Reply } from "./tasks.js";

const tasks = import("./tasks.js");

addEventListener("message", async ({ data }: MessageEvent<Call>) => {
  const failed: Reply = { id: data.id, problem: undefined };
  postMessage(
    await tasks.then(
      ({ run }) => run(data),
      () => failed,
    ),
  );
});

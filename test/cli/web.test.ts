import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { CLI, run } from "../support/cli.js";

test("web serves only the app's files, and says when its port is taken", async () => {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0"]);
  onTestFinished(() => server.kill());
  const { hostname, port } = new URL(String((await once(server.stdout, "data"))[0]));
  const statusOf = (path, options) =>
    new Promise((done) =>
      get({ hostname, port, path, ...options }, (reply) => done(reply.resume().statusCode)),
    );
  const paths = ["/", "/sw.js?v=1", "/../index.js", "/%2e%2e/index.js", "/assets", "/%"];
  expect([hostname, ...(await Promise.all(paths.map((path) => statusOf(path))))]).toEqual([
    "127.0.0.1",
    200,
    200,
    404,
    404,
    404,
    404,
  ]);
  expect(await statusOf("/", { headers: { range: "bytes=5-2" } })).toBe(200);
  expect(await statusOf("/", { method: "POST" })).toBe(405);
  expect(await run(`web --port ${port}`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("already in use"),
  });
});

import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { downloadText, expectLadder, sees, type, visit } from "./browser.js";
import { startServer } from "./programs.js";

test("all three views work offline after one visit, under a sub-path, and the host keeps its other pages", async () => {
  const app = await startServer();
  let visits = 0;
  const host = createServer((incoming, outgoing) => {
    if (incoming.url.startsWith("/data/languages/")) return outgoing.end(`Visit ${++visits}`);
    if (incoming.url.endsWith("/about.html"))
      return outgoing
        .writeHead(200, { "content-type": "text/html" })
        .end('<link rel="icon" href="data:,">About our school');
    if (!incoming.url.startsWith("/games/ladder/")) return outgoing.writeHead(404).end();
    request(app.address + incoming.url.slice("/games/ladder/".length), (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    }).end();
  });
  onTestFinished(app.stop);
  await once(host.listen(0, "127.0.0.1"), "listening");
  const school = `http://127.0.0.1:${host.address().port}/`;
  const address = `${school}games/ladder/`;
  const page = await visit("games/ladder/", { address: school, serviceWorkers: "allow" });
  await sees(page, "Ready to work offline");
  await page.goto(`${address}about.html`);
  await sees(page, "About our school");
  await page.goto(address);
  const twice = async () => [
    await (await fetch("/data/languages/")).text(),
    await (await fetch("/data/languages/")).text(),
  ];
  expect(await page.evaluate(twice)).toEqual(["Visit 1", "Visit 2"]);
  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);
  host.close();
  host.closeAllConnections();
  await page.context().setOffline(true);

  await page.goto(`${address}#/solve?from=wheat&to=cleat`);
  await page.reload();
  await expectLadder(page, "wheat cheat cleat");
  await page.goto(`${address}#/play?from=cat&to=dog`);
  await sees(page, "Par 3");
  await type(page, "cot dot");
  await sees(page, "Solved in 3 steps");
  await page.getByRole("link", { name: "Make" }).click();
  await sees(page, "6 puzzles");
  expect(await downloadText(page)).toContain("WordLadders");
});

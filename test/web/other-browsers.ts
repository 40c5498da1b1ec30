// WebKit and Firefox as Debian builds them, each behind the same few calls. Playwright drives only its own builds.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { vi } from "vitest";
import { findProgram } from "./programs.js";

/** An environment in which a browser keeps everything inside `home`, and downloads to `home` itself. */
function living(home) {
  const config = join(home, "config");
  mkdirSync(config);
  writeFileSync(join(config, "user-dirs.dirs"), `XDG_DOWNLOAD_DIR="${home}"\n`);
  const folders = {
    XDG_CONFIG_HOME: config,
    XDG_CACHE_HOME: join(home, "cache"),
    XDG_DATA_HOME: join(home, "data"),
  };
  return { ...process.env, ...folders, HOME: home };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function openWebKit(home) {
  const program = findProgram({
    names: ["WebKitWebDriver"],
    variable: "WEBKIT_DRIVER",
    debian: "webkit2gtk-driver",
  });
  const xvfb = findProgram({ names: ["xvfb-run"], variable: "XVFB_RUN", debian: "xvfb xauth" });
  const port = await freePort();
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(xvfb, ["-a", program, `--port=${port}`, "--host=127.0.0.1"], {
    env: living(home),
    detached: true,
    stdio: "ignore",
  });
  const stop = () => process.kill(-driver.pid) && once(driver, "exit");

  async function call(path, body, method = body ? "POST" : "GET") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await vi.waitFor(() => call("/status"), { timeout: 30_000 });
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    const element = async (xpath) =>
      `${session}/element/${Object.values(await call(`${session}/element`, { using: "xpath", value: xpath }))[0]}`;
    return {
      go: (url) => call(`${session}/url`, { url }),
      text: () => call(`${session}/execute/sync`, { script: "return document.body.textContent", args: [] }),
      evaluate: (code) => call(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
      async click(xpath) {
        // The driver would scroll it only to the edge, where a bar may cover it.
        const script =
          'document.evaluate(arguments[0], document).iterateNext().scrollIntoView({ block: "center" })';
        await vi.waitFor(() => call(`${session}/execute/sync`, { script, args: [xpath] }), {
          timeout: 10_000,
        });
        await call(`${await element(xpath)}/click`, {});
      },
      type: async (xpath, text) => call(`${await element(xpath)}/value`, { text }),
      resize: (width, height) => call(`${session}/window/rect`, { width, height }),
      close: () => call(session, undefined, "DELETE").finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Firefox would otherwise call home while it is tested. */
const QUIET = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.enabled": false,
  "app.normandy.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,#",
};

export async function openFirefox(home) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram({
      names: ["firefox-esr", "firefox"],
      variable: "FIREFOX",
      debian: "firefox-esr",
    }),
    env: { ...living(home), MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...QUIET,
      "browser.download.folderList": 2,
      "browser.download.dir": home,
      "pdfjs.disabled": true,
    },
  });
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    text: () => page.evaluate(() => document.body.textContent),
    evaluate: (code) => page.evaluate(code),
    async click(xpath) {
      // At the edge, a bar may cover it.
      await page.$eval(`xpath/${xpath}`, (element) => element.scrollIntoView({ block: "center" }));
      await page.click(`xpath/${xpath}`);
    },
    type: (xpath, text) => page.type(`xpath/${xpath}`, text),
    resize: (width, height) => page.setViewport({ width, height }),
    close: () => browser.close(),
  };
}

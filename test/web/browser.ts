// Drives the built app in the Chromium on this machine, served by the real command.

import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { readPdf, squeezed } from "../support/pdf.js";
import { findProgram, startServer } from "./programs.js";

let browser = null;
let shared = null;

beforeAll(async () => {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const executablePath = findProgram({ names, variable: "CHROMIUM", debian: "chromium" });
  // The name of a school's host, which leads to a test's own server.
  const args = ["--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP school.test 127.0.0.1"];
  browser = await chromium.launch({ executablePath, args });
  shared = await startServer();
});
afterAll(() => Promise.all([browser?.close(), shared?.stop()]));

/** A new visitor's page. The test fails on any console error that is not `expected`, or any request to another host. */
export async function visit(link, { address = shared.address, before, expected, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  context.on(
    "request",
    (request) =>
      request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
  });
  await before?.(page);
  await page.goto(address + link);
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const sees = (page, text) => page.getByText(text).first().waitFor();

export async function expectLadder(page, words) {
  const rungs = async () => (await page.locator(".ladder > li .unseen").allTextContents()).join(" ");
  await expect.poll(rungs, { timeout: 30_000 }).toBe(words);
}

export async function type(page, words) {
  for (const word of words.split(" ")) await page.keyboard.type(`${word}\n`);
}

/** No axe violation in either theme, and nothing wider than the screen. */
export async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.map(({ id, nodes }) => `${colorScheme} ${id} ${nodes[0].html}`)).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

export const link = (page, name) => page.getByRole("link", { name, exact: true });

/** Whole on the screen, and with nothing over it. */
export async function expectInSight(locator) {
  const inSight = (element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const over = [top + 3, bottom - 3].map((y) => document.elementFromPoint((left + right) / 2, y));
    return top >= 0 && bottom <= innerHeight + 1 && over.every((other) => element.contains(other));
  };
  await expect.poll(() => locator.evaluate(inSight), { timeout: 10_000 }).toBe(true);
}

/** For `before`: what the browser has stored, by key. */
export const storing = (items) => (page) =>
  page.addInitScript(
    (entries) => {
      if (localStorage.length === 0) for (const [key, value] of entries) localStorage.setItem(key, value);
    },
    Object.entries(items).map(([key, value]) => [
      key,
      typeof value === "string" ? value : JSON.stringify(value),
    ]),
  );

export async function pasteList(page, text) {
  await page.getByText("Your own word list").click();
  await page.getByLabel("Paste words").fill(text);
  await button(page, "Use these words").click();
}

/** Presses a button, and gives the name and the path of the file that it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return { name: download.suggestedFilename(), path: await download.path() };
}

export async function downloadText(page) {
  const pages = await readPdf(readFileSync((await downloaded(page, "Download PDF")).path));
  return squeezed(pages.map(({ text }) => text).join(""));
}

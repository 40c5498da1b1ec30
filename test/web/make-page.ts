import { expect } from "vitest";
import { squeezed } from "../support/pdf.js";
import { button, downloadText, sees, visit } from "./browser.js";

export const PATIENT = { timeout: 30_000 };

export const laddersOn = (page) =>
  page
    .locator(".puzzle")
    .evaluateAll((cards) =>
      cards.map((card) =>
        [...card.querySelectorAll(".rung")].map((rung) => rung.textContent.toLowerCase()).join(" "),
      ),
    );
export const expectLadders = (page, ladders) => expect.poll(() => laddersOn(page), PATIENT).toEqual(ladders);
export const rung = (page, word) => page.getByRole("button", { name: new RegExp(`^Change ${word} in`) });

export const startFrom = (page, name) => page.getByRole("radio", { name }).check();

export async function firstVisit(options) {
  const page = await visit("#/make", options);
  await sees(page, "6 puzzles");
  return page;
}

/** On a sheet of its own. */
export async function typing(...ladders) {
  const page = await firstVisit();
  await page.getByText("My sheets").click();
  await button(page, "New sheet").click();
  await startFrom(page, "Design one myself");
  for (const [i, ladder] of ladders.entries()) {
    await expect.poll(() => page.getByLabel("Type a ladder").inputValue()).toBe("");
    await page.getByLabel("Type a ladder").fill(ladder);
    await page.keyboard.press("Enter");
    await page.locator(".puzzle").nth(i).waitFor();
  }
  return page;
}

/** The PDF has the preview's title, each of its clues as often as the preview does, and just its ladders. */
export async function expectPdfAsPreview(page) {
  const pdf = await downloadText(page);
  const ladders = await laddersOn(page);
  const clues = (await page.locator(".clue textarea").evaluateAll((boxes) => boxes.map(({ value }) => value)))
    .map(squeezed)
    .filter(Boolean);
  expect(pdf).toContain(squeezed(await page.getByLabel("Title").inputValue()));
  expect(pdf.replace(/Alsopractise→.*?(?=word-ladder)/, "")).toContain(
    `${ladders.map((ladder, i) => `${i + 1}.${ladder.replaceAll(" ", "→")}`).join("")}word-ladder`,
  );
  for (const clue of clues)
    expect([clue, pdf.split(clue).length - 1]).toEqual([
      clue,
      clues.filter((other) => other.includes(clue)).length,
    ]);
}

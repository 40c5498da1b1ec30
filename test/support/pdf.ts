import { getDocumentProxy } from "unpdf";

export interface Page {
  width: number;
  height: number;
  /** Each run of text, in the order drawn. `y` is its baseline, from the bottom. */
  runs: { text: string; x: number; y: number; width: number }[];
  /** The runs, joined by spaces. */
  text: string;
}

export async function readPdf(bytes: Uint8Array): Promise<Page[]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: Page[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const runs = (await page.getTextContent()).items.flatMap((item) =>
      "str" in item && item.str.trim()
        ? [{ text: item.str, x: item.transform[4], y: item.transform[5], width: item.width }]
        : [],
    );
    pages.push({
      width: page.view[2]!,
      height: page.view[3]!,
      runs,
      text: runs.map((run) => run.text).join(" "),
    });
  }
  return pages;
}

/** Text without its spaces, to compare what may be wrapped or spread over boxes. */
export function squeezed(text: string): string {
  return text.replace(/\s/g, "");
}

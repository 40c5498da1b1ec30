import { readFileSync } from "node:fs";
import { quote } from "../core/text.js";
import { badInput } from "./command.js";

/** The lines of a text file; "-" is standard input. */
export async function readLines(path: string): Promise<string[]> {
  try {
    return readFileSync(path === "-" ? 0 : path, "utf8").split(/\r\n?|\n/);
  } catch {
    throw badInput(`Cannot read ${quote(path)}. Check the file's name.`);
  }
}

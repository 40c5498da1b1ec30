// Writes a file whole or not at all: the bytes go to a temporary file beside it, which then takes its name.

import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { printable } from "../../core/text.js";
import { badInput } from "../args/command.js";

const EXISTS = "The file already exists. Add --force to replace it, or choose another name.";
const NO_FOLDER = "There is no such folder. Make it first, or choose another.";
const FORBIDDEN = "You may not write here. Choose another folder.";
const PROBLEMS: Record<string, string> = {
  EEXIST: EXISTS,
  ENOENT: NO_FOLDER,
  ENOTDIR: NO_FOLDER,
  EACCES: FORBIDDEN,
  EROFS: FORBIDDEN,
  EPERM: "The system will not let it be written. Close any program that has it open, or choose another name.",
  EBUSY: "Another program has it open. Close it, or choose another name.",
  ENOSPC: "The disk is full. Make room, or choose another disk.",
  ENAMETOOLONG: "The name is too long. Choose a shorter one.",
};

/** Fails now, before any work, if `saveFile` is sure to fail later. */
export function checkSavable(path: string, force: boolean): void {
  explaining(path, () => {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw badInput(`${printable(path)}: This is a folder or a device. Choose another name.`);
    }
    if (!force && lstatSync(path, { throwIfNoEntry: false })) throw badInput(`${printable(path)}: ${EXISTS}`);
    accessSync(dirname(path), constants.W_OK);
  });
}

export function saveFile(path: string, bytes: Uint8Array, force: boolean): void {
  explaining(path, () => {
    const old = force ? statSync(path, { throwIfNoEntry: false }) : undefined;
    // A symbolic link stays one: it is the file behind it that is replaced.
    const target = old ? realpathSync(path) : path;
    const temporary = join(dirname(target), `.word-ladder-${randomUUID()}.tmp`);
    try {
      writeFileSync(temporary, bytes, { flag: "wx" });
      if (old) chmodSync(temporary, old.mode);
      if (force) renameSync(temporary, target);
      else claim(temporary, target);
    } finally {
      rmSync(temporary, { force: true });
    }
  });
}

/** Unlike renaming, this fails if the name has been taken since it was checked. */
function claim(temporary: string, target: string): void {
  try {
    linkSync(temporary, target);
  } catch {
    // The file system of a memory stick has no links. A name that is taken fails here too.
    copyFileSync(temporary, target, constants.COPYFILE_EXCL);
  }
}

function explaining(path: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    const { code = "", syscall } = error as NodeJS.ErrnoException;
    if (!syscall) throw error;
    const problem = PROBLEMS[code] ?? `The system cannot write it (${code}). Choose another place.`;
    throw badInput(`${printable(path)}: ${problem}`);
  }
}

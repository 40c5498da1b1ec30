// The pictures that stand for clues. They lie in one file of the built app, which only a sheet with pictures needs.

/** Filled paths in a square of this side. */
export type Picture = [path: string, rule: "evenodd" | "nonzero"][];
export const PICTURE_SIDE = 32;

/** By word. */
export type Pictures = Record<string, Picture>;
export const PICTURES_FILE = "data/pictures.json";

/** The name of the mark beside a word that has no picture, which the teacher says. */
export const LISTEN = "-listen";

/** A beginner's a and g, for the boxes of sound steps. The PDF takes it as .woff, and a page as .woff2. */
export const BEGINNERS_FONT = "data/fonts/andika-latin-700-normal";

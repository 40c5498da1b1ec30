// What a pupil reads and a teacher says of a sound step. Only English has them.

import type { Difference, Unit } from "../../core/words/sounds.js";

const NAMES = new Map([
  ["uu", "/oo/ as in book"],
  ["dh", "/th/ as in this"],
]);
const PLACES = ["first", "2nd", "3rd", "4th", "5th", "6th", "7th"];

export function soundName({ sound }: Unit): string {
  return NAMES.get(sound) ?? `/${sound}/`;
}

function placeOf(at: number, units: readonly Unit[]): string {
  return at === units.length - 1 ? "last" : (PLACES[at] ?? `${at + 1}th`);
}

function whereAdded(at: number, from: readonly Unit[], name: (at: number) => string): string {
  return at === 0 ? "at the start" : at === from.length ? "at the end" : `after ${name(at - 1)}`;
}

/** For a pupil who reads. It does not name the sounds, which would give the answer. */
export function soundOrder({ at, gone, come }: Difference, from: readonly Unit[]): string {
  const name = (place: number): string => `the ${placeOf(place, from)} sound`;
  if (gone.length === 0) return `Add a sound ${whereAdded(at, from, name)}`;
  return `${come.length === 0 ? "Take away" : "Change"} ${name(at)}`;
}

/** A line of the teacher's script. */
export function scriptLine(
  previous: string,
  word: string,
  { at, gone, come }: Difference,
  from: readonly Unit[],
): string {
  function name(place: number): string {
    const alike = from.filter(({ sound }) => sound === from[place]!.sound);
    const which = alike.length === 1 ? "" : alike[0] === from[place] ? "the first " : "the last ";
    return which + soundName(from[place]!);
  }
  const order = !come[0]
    ? `Take away ${name(at)}`
    : gone[0]
      ? `Change ${name(at)} to ${soundName(come[0])}`
      : `Add ${soundName(come[0])} ${whereAdded(at, from, name)}`;
  return `Say ${previous}. ${order}. What is the word? ${word}.`;
}

export const SOUND_SENTENCES = {
  order: "change, add or take away one sound",
  boxes: "Write one sound in each box. The new one goes in the thick box.",
  pictures: "Name each picture, and write its word. At an ear, listen to your teacher.",
  script: "Teacher's script",
  longVowels: "Say each sound, not its letter's name. A bar marks a long vowel: /ā/ as in cake.",
  onScreen: "Name each picture, and tap its sounds. At an ear, listen.",
};

// The moves, and what is wrong with a step.

import type { IllegalMove } from "../core/words/illegal-move.js";
import type { Difference } from "../core/words/sounds.js";
import type { Refused } from "../jobs/play/play.js";
import { game as english } from "../languages/english/play-sentences.js";
import { SOUND_SENTENCES, soundName } from "../languages/english/sound-sentences.js";
import { joinOrders } from "../languages/orders.js";
import type { GameSentences, Spell } from "../languages/sentences.js";

const ONE_SOUND = `Each step must ${SOUND_SENTENCES.order}.`;

function describeSounds({ gone, come }: Difference): string {
  const [before, after] = [gone, come].map((units) => units.map(soundName).join(" "));
  return !before
    ? `${after} are added`
    : !after
      ? `${before} are taken away`
      : `${before} become${gone.length > 1 ? "" : "s"} ${after}`;
}

export function describeIllegalMove(move: IllegalMove, say: GameSentences = english): string {
  const { previous, word, moves } = move;
  const how = joinOrders(moves, say);
  switch (move.fault) {
    case "same-word":
      return say.sameWord(word, how);
    case "more-than-resized":
      return `${say.moreThanResized(word, previous)} ${say.eachStep(how)}`;
    case "too-few-kept":
      return `${word} keeps too little of ${previous}. A leap replaces one run of letters, and at least two stay.`;
    case "unsounded":
      return `We cannot sound out ${move.which}. Sound steps take words of one syllable, with no irregular spelling.`;
    case "same-sounds":
      return `${word} has the same sounds as ${previous}. ${ONE_SOUND}`;
    case "several-sounds":
      return `From ${previous} to ${word}, ${describeSounds(move)}. ${ONE_SOUND}`;
    case "respelt":
      return `From ${previous} to ${word}, one sound changes, but so does the spelling of ${soundName(move.before)}, from ${move.before.grapheme} to ${move.after.grapheme}.`;
    case "length":
      return `${say.otherLength(word, move.after, previous, move.before)} ${say.eachStep(how)}`;
    default:
      return `${say.movesTooMany(word, move.fault, move.letters, previous)} ${say.eachStep(how)}`;
  }
}

export function describeRefusal(
  refusal: Refused,
  say: GameSentences = english,
  spell: Spell = String,
): string {
  switch (refusal.reason) {
    case "several-words":
      return say.oneAtATime;
    case "not-a-word":
      return say.notAWord(refusal.word);
    case "avoided":
      return say.avoided(spell(refusal.word));
    case "repeated":
      return say.repeated(spell(refusal.word));
    case "target":
      return `${say.repeated(spell(refusal.word))} ${say.joinsByItself}`;
    case "over":
      return say.over;
    case "illegal-move": {
      const { move } = refusal;
      return describeIllegalMove({ ...move, previous: spell(move.previous), word: spell(move.word) }, say);
    }
  }
}

// The panels that open inside a ladder: to change or insert a word, and to go on from one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { plural } from "../../../src/core/text.js";
import { checkChainMoves, plainMoves } from "../../../src/core/words/leaps.js";
import { fold } from "../../../src/core/words/word.js";
import { typedWords } from "../../../src/jobs/files/typed-words.js";
import type { PuzzleRequest } from "../../../src/worksheet/request.js";
import type { SheetPuzzle } from "../../../src/worksheet/sheet.js";
import { Problem, useInSight, VERBATIM } from "../parts.js";
import { type Answer, ask, messageOf } from "../worker/client.js";
import type { WordChoice } from "../worker/sources.js";
import { type Edit, wordsFor } from "./actions.js";
import { workshop } from "./workshop.js";

const MOST_OFFERED = 24;

/** Asks the worker again whenever `about` changes. */
function useAnswer<T>(
  request: PuzzleRequest,
  about: string,
  question: (words: WordChoice, signal: AbortSignal) => Promise<T>,
): { answer?: T; problem?: string } {
  const [held, setHeld] = useState<{ about?: string; answer?: T; problem?: string }>({});
  useEffect(() => {
    const superseded = new AbortController();
    wordsFor(workshop().sheet, request)
      .then((words) => question(words, superseded.signal))
      .then(
        (answer) => setHeld({ about, answer }),
        (error) => setHeld({ about, problem: messageOf(error) }),
      );
    return () => superseded.abort();
  }, [about]);
  return held.about === about ? held : {};
}

/** A field for one word. `onWord` gets it as it was typed. */
function WordField({
  label,
  action,
  onWord,
}: {
  label: string;
  action: string;
  onWord(word: string): void;
}): VNode {
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();

  function submit(event: Event): void {
    event.preventDefault();
    try {
      const words = typedWords(text);
      if (words.length === 1) onWord(words[0]!);
      else setProblem("Type one word.");
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form onSubmit={submit}>
      <div class="with-button">
        <label class="field">
          {label}
          <input
            {...VERBATIM}
            value={text}
            onInput={({ currentTarget }) => {
              setText(currentTarget.value);
              setProblem(undefined);
            }}
          />
        </label>
        <button type="submit">{action}</button>
      </div>
      {problem && <Problem lines={[problem]} />}
    </form>
  );
}

/** The leaps, which come after the single letters. Choosing one allows leaps on its ladder. */
function LeapChoices({ puzzle: { ladder, moves, request }, beside, onWord }: ChoiceProps): VNode | null {
  const rules = { moves: plainMoves(moves), avoid: ladder.map(fold) };
  const { answer = [] } = useAnswer<string[]>(request, `${beside} ${ladder} ${moves}`, (words, signal) =>
    ask("leapsBeside", [words, beside, rules], signal),
  );
  if (answer.length === 0) return null;
  return (
    <p class="row leaps">
      <small>By a leap of several letters:</small>
      {answer.map((word) => (
        <button
          key={word}
          type="button"
          class="chip"
          onClick={() => onWord(word, { moves: checkChainMoves([...moves, "leap"]) })}
        >
          {word}
        </button>
      ))}
    </p>
  );
}

interface ChoiceProps {
  puzzle: SheetPuzzle;
  /** The one or two words that the new one must fit. */
  beside: string[];
  onWord(word: string, edit?: Edit): void;
}

export function WordChoices({ puzzle, beside, onWord }: ChoiceProps): VNode {
  const { ladder, request } = puzzle;
  const moves = plainMoves(puzzle.moves);
  const { answer, problem } = useAnswer<Answer<"wordsBeside">>(
    request,
    `${beside} ${ladder} ${moves}`,
    (words, signal) =>
      puzzle.sounds
        ? ask("soundsBeside", [words, beside, ladder.map(fold)], signal)
        : ask("wordsBeside", [words, beside, { moves, avoid: ladder.map(fold) }], signal),
  );
  const fitting = beside.length === 2 ? `between ${beside[0]} and ${beside[1]}` : `beside ${beside[0]}`;
  const chips = (label: string, words: readonly string[] = []): VNode | false =>
    words.length > 0 && (
      <p class="row">
        <small>{label}</small>
        {words.slice(0, MOST_OFFERED).map((word) => (
          <button key={word} type="button" class="chip" onClick={() => onWord(word)}>
            {word}
          </button>
        ))}
      </p>
    );
  return (
    <div ref={useInSight<HTMLDivElement>(`${answer?.usual}`)}>
      {problem && <Problem lines={[problem]} />}
      {chips(`Fits ${fitting}:`, answer?.usual)}
      {chips(answer?.usual.length ? "Rarer:" : `Only rarer words fit ${fitting}:`, answer?.rarer)}
      {answer && answer.usual.length + answer.rarer.length === 0 && (
        <p>
          No other word that we know fits {fitting} by one {puzzle.sounds ? "sound" : "letter"}.
        </p>
      )}
      {answer && !puzzle.sounds && <LeapChoices puzzle={puzzle} beside={beside} onWord={onWord} />}
      <WordField label="Your own word" action="Use it" onWord={(word) => onWord(word, { typed: true })} />
    </div>
  );
}

interface OnwardProps {
  puzzle: SheetPuzzle;
  from: string;
  /** The next word of the ladder, if there is a gap to bridge. At the foot, the maker may name a target. */
  until: string | undefined;
  onWords(words: string[], finished: boolean, edit?: Edit): void;
}

export function WaysOn({ puzzle, from, until, onWords }: OnwardProps): VNode {
  const { ladder, request } = puzzle;
  const moves = plainMoves(puzzle.moves);
  const [aim, setAim] = useState("");
  const typed = /^\S+$/.test(aim.trim()) ? fold(aim) : undefined;
  const taken = typed !== undefined && ladder.map(fold).includes(typed);
  const target = until ?? (taken ? undefined : typed);
  const avoid = ladder.map(fold).filter((word) => word !== fold(until ?? ""));
  const { answer, problem } = useAnswer<Answer<"waysOnward">>(
    request,
    `${from} ${target} ${ladder} ${moves}`,
    (words, signal) =>
      puzzle.sounds
        ? ask("soundsOnward", [words, from, target, avoid], signal)
        : ask("waysOnward", [words, from, target, { moves, avoid }], signal),
  );
  const finish = answer?.finish;
  return (
    <div ref={useInSight<HTMLDivElement>(`${from} ${answer !== undefined}`)}>
      {until === undefined && (
        <label class="field">
          A word to aim for, if you like
          <input {...VERBATIM} value={aim} onInput={({ currentTarget }) => setAim(currentTarget.value)} />
        </label>
      )}
      {taken && <p>{typed} is on the ladder.</p>}
      {problem && <Problem lines={[problem]} />}
      {answer && (
        <p class="row">
          <small>
            {answer.next.length === 0
              ? `No other word that we know follows ${from} by one ${puzzle.sounds ? "sound" : "letter"}.`
              : target
                ? `After ${from}, with the steps to ${target}:`
                : `After ${from}:`}
          </small>
          {answer.next.slice(0, MOST_OFFERED).map(({ word, steps }) => (
            <button
              key={word}
              type="button"
              class="chip"
              aria-label={
                target && `${word}, ${steps === undefined ? "no way" : plural(steps, "step")} to ${target}`
              }
              onClick={() => onWords([word], steps === (until ? 1 : 0))}
            >
              {word}
              {target && <small>&nbsp;{steps ?? "–"}</small>}
            </button>
          ))}
        </p>
      )}
      {answer?.rarer && answer.next.length > 0 && (
        <small>Your vocabulary has no way on, so some of these words are rarer.</small>
      )}
      {answer && target && (
        <p>
          {finish ? (
            <button
              type="button"
              class="primary"
              onClick={() => onWords(until ? finish : [...finish, target], true)}
            >
              Finish it for me
            </button>
          ) : (
            `We know no way from ${from} to ${target} a letter at a time.`
          )}
        </p>
      )}
      {/* These come late, so nothing that is quick to tap stands under them. */}
      {answer && !puzzle.sounds && (
        <LeapChoices
          puzzle={puzzle}
          beside={target ? [from, target] : [from]}
          onWord={(word, edit) =>
            onWords(target && !until ? [word, target] : [word], target !== undefined, edit)
          }
        />
      )}
      <WordField
        key={from}
        label="Your own word"
        action="Add it"
        onWord={(word) => onWords([word], false, { typed: true })}
      />
    </div>
  );
}

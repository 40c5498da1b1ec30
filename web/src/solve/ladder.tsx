import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { lengthOf } from "../../../src/core/words/word.js";
import type { Move } from "../../../src/index.js";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { describeLanguageGuess } from "../../../src/messages/solve.js";
import { movedTiles, removedLetter } from "../../../src/messages/tiles.js";
import { useSpeaking } from "../language.js";
import { once } from "../once.js";
import { blankTiles, Tiles, useInSight } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";

/** Past this many, drawing tiles would stall the page. */
const MOST_TILES = 3000;

interface Props {
  ladder: readonly string[];
  moves: readonly Move[];
  hidden(step: number): boolean;
  /** The word that a hint has just revealed. */
  latest: string | undefined;
  list: OwnList | undefined;
  onAvoid(word: string): void;
}

export function Ladder({ ladder, moves, hidden, latest, list, onAvoid }: Props): VNode {
  const [open, setOpen] = useState<string>();
  const revealed = useInSight<HTMLLIElement>(`${latest}`);
  const last = ladder.length - 1;
  const letters = ladder.reduce((most, word) => Math.max(most, lengthOf(word)), 0);
  if (letters * ladder.length > MOST_TILES) {
    return <p class="plain-ladder">{ladder.map((word, step) => (hidden(step) ? "?" : word)).join(" → ")}</p>;
  }
  return (
    <ol class="ladder" aria-label="Ladder" style={{ "--letters": letters }}>
      {ladder.map((word, step) =>
        hidden(step) ? (
          <li key={step}>
            <span class="unseen">Hidden</span>
            <Tiles tiles={blankTiles(lengthOf(word))} />
          </li>
        ) : (
          <li
            key={step}
            ref={word === latest ? revealed : undefined}
            class={step === 0 || step === last ? "end" : undefined}
          >
            <button
              type="button"
              class="rung"
              aria-expanded={open === word}
              onClick={() => setOpen(open === word ? undefined : word)}
            >
              <span class="unseen">{word}</span>
              <Tiles tiles={movedTiles(hidden(step - 1) ? undefined : ladder[step - 1], word, moves)} />
              <Removed letter={hidden(step - 1) ? undefined : removedLetter(ladder[step - 1], word)} />
            </button>
            {open === word && (
              <div class="meaning">
                <Meaning key={`${list?.id} ${word}`} list={list} word={word} />
                {step > 0 && step < last && (
                  <button type="button" onClick={once(() => onAvoid(word))}>
                    Avoid {word}
                  </button>
                )}
              </div>
            )}
          </li>
        ),
      )}
    </ol>
  );
}

function Removed({ letter }: { letter: string | undefined }): VNode | null {
  return letter ? <span class="removed">−{letter}</span> : null;
}

function Meaning({ list, word }: { list: OwnList | undefined; word: string }): VNode {
  const language = unlessEnglish(useSpeaking().language.code);
  const [text, setText] = useState("…");
  useEffect(() => {
    ask("define", [{ language, list }, word]).then(
      ({ clue, languageGuess }) => {
        const meaning = clue ?? "We have no meaning for this word.";
        setText(languageGuess ? `${meaning} (${describeLanguageGuess(languageGuess)})` : meaning);
      },
      (error) => setText(messageOf(error)),
    );
  }, [word]);
  return <p role="status">{text}</p>;
}

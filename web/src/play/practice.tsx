import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { MOVES } from "../../../src/core/words/moves.js";
import { checkMoves } from "../../../src/core/words/rules.js";
import type { Difficulty, Move } from "../../../src/index.js";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { describeShortfall } from "../../../src/messages/batch.js";
import { DIFFICULTIES } from "../../../src/puzzle/difficulty.js";
import { seedFrom } from "../../../src/puzzle/seed.js";
import { choiceOf, LENGTH_CHOICES } from "../choices.js";
import { fieldName } from "../field-names.js";
import { useSpeaking } from "../language.js";
import { go, type LinkedPuzzle, linkTo } from "../links.js";
import { once } from "../once.js";
import { Problem, Select } from "../parts.js";
import { ask, messageOf } from "../worker/client.js";

/** Each has `change`, without which few words have a way to others. */
const MIXES: Move[][] = [...MOVES.map((move) => checkMoves(["change", move])), [...MOVES]];

/** `had` are the puzzles that would not be new. */
export function Practice({ had }: { had: readonly LinkedPuzzle[] }): VNode {
  const { language, say } = useSpeaking();
  const lengths = LENGTH_CHOICES.map(([count]) => [count, say.letters(count)] as const);
  const [length, setLength] = useState<number | undefined>(4);
  const [difficulty, setDifficulty] = useState<Difficulty>();
  const [moves, setMoves] = useState(MIXES[0]!);
  const [theme, setTheme] = useState<string>();
  const [themes, setThemes] = useState<string[]>([]);
  const [problem, setProblem] = useState<string>();
  const dealing = useRef<AbortController | undefined>(undefined);
  useEffect(() => {
    // Without them there is only less to choose from.
    if (language.hasLessons) ask("themes", []).then(setThemes, () => {});
    return () => dealing.current?.abort();
  }, []);

  async function deal(): Promise<void> {
    dealing.current?.abort();
    dealing.current = new AbortController();
    setProblem(undefined);
    try {
      const request = { length, difficulty, moves, theme, seed: seedFrom(Math.random()) };
      const played = had.filter((other) => `${other.moves}` === `${moves}`).map(({ from, to }) => [from, to]);
      const dealt = await ask("newPuzzle", [language.code, request, played], dealing.current.signal);
      if ("from" in dealt)
        go(linkTo("play", { ...dealt, moves, avoid: [], language: unlessEnglish(language.code) }));
      else if ("allPlayed" in dealt) setProblem(say.allPlayed);
      else setProblem(say.brief?.noPuzzle ?? describeShortfall(dealt.shortfall, fieldName));
    } catch (error) {
      setProblem(messageOf(error, say.brief?.cannotLoad));
    }
  }

  return (
    <section class="shelf">
      <h2>{say.practice}</h2>
      <div class="fields">
        <Select
          label={say.length}
          value={length}
          choices={theme ? [[undefined, say.any], ...lengths] : lengths}
          onChange={setLength}
        />
        <Select
          label={say.difficulty}
          value={difficulty}
          choices={[
            [undefined, say.any],
            ...DIFFICULTIES.map((grade) => [grade, say.grades[grade]] as const),
          ]}
          onChange={setDifficulty}
        />
        {language.hasLessons && (
          <Select
            label="Theme"
            value={theme}
            choices={[[undefined, "None"], ...themes.map(choiceOf)]}
            onChange={(name) => {
              setTheme(name);
              // Few of a theme's pairs have any one length.
              setLength(name ? undefined : (length ?? 4));
            }}
          />
        )}
        <Select
          label={say.moves}
          value={moves}
          choices={MIXES.map((mix) => [mix, say.mixes[mix.length > 2 ? "any" : mix.at(-1)!]] as const)}
          onChange={setMoves}
        />
      </div>
      <p>
        <button type="button" onClick={once(deal)}>
          {say.newPuzzle}
        </button>
      </p>
      {problem && <Problem lines={[problem]} />}
    </section>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { typedRungs } from "../../../src/core/words/slots.js";
import { splitWords, typedWords } from "../../../src/jobs/files/typed-words.js";
import { describeNoFill } from "../../../src/messages/fill.js";
import { VERBATIM } from "../parts.js";
import { ask } from "../worker/client.js";
import { addLadder, wordsOf } from "./actions.js";
import { NoticeAt } from "./make-parts.js";
import type { Recipe } from "./recipe.js";
import { useWorkshop } from "./workshop.js";

const HAS_BLANKS = /[_?…]|\.\.\./;

/** Words stand as they were typed, right or wrong, to be mended on the card. Blanks are filled. */
async function ladderIn(text: string, recipe: Recipe): Promise<string[]> {
  const rungs = HAS_BLANKS.test(text) ? typedRungs(splitWords(text)) : typedWords(text);
  if (rungs.length < 2) throw new Error("Type at least the first word and the last.");
  if (!HAS_BLANKS.test(text)) return rungs;
  const filled = await ask("fillLadder", [await wordsOf(recipe), rungs, { moves: recipe.moves, avoid: [] }]);
  if ("why" in filled) throw new Error(describeNoFill(filled.why));
  return filled.ladder;
}

export function TypeLadder(): VNode {
  const shop = useWorkshop();
  const [text, setText] = useState("");
  const adding = useRef(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const { recipe } = shop.draft;
    if (adding.current) return;
    adding.current = true;
    await addLadder("typed", () => ladderIn(text, recipe), recipe.moves);
    adding.current = false;
    if (shop.notice?.at !== "typed") setText("");
  }

  return (
    <form class="card" onSubmit={submit}>
      <div class="with-button">
        <label class="field">
          Type a ladder of your own
          <input
            {...VERBATIM}
            placeholder="cat cot dot dog"
            value={text}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button type="submit">Add</button>
      </div>
      <small>Write ... or _ for what we should fill in, as in cold ... warm.</small>
      <NoticeAt at="typed" />
    </form>
  );
}

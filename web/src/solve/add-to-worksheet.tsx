import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Move } from "../../../src/index.js";
import { unlessEnglish } from "../../../src/languages/codes.js";
import { titleOf } from "../../../src/worksheet/wording.js";
import { useSpeaking } from "../language.js";
import { addLadder } from "../make/add-ladders.js";
import { workshop } from "../make/workshop.js";
import { Problem, Unsaved } from "../parts.js";
import type { OwnList } from "../worker/sources.js";

interface Props {
  ladder: readonly string[];
  moves: readonly Move[];
  list: OwnList | undefined;
}

/** Give it the ladder as its key, so that it starts afresh for another. */
export function AddToWorksheet({ ladder, moves, list }: Props): VNode {
  const language = unlessEnglish(useSpeaking().language.code);
  const [state, setState] = useState<"adding" | "added" | { problem: string[] }>();

  async function add(): Promise<void> {
    if (state === "adding") return;
    setState("adding");
    workshop().turnTo(language);
    await addLadder("solve", [...ladder], moves, list);
    const { notice } = workshop();
    setState(notice?.at === "solve" ? { problem: notice.lines } : "added");
  }

  return (
    <div role="status">
      {state === "added" ? (
        <p class="note">
          Added to “{titleOf(workshop().sheet)}”. <a href="#/make">Open the worksheet</a>
        </p>
      ) : (
        <button type="button" onClick={add}>
          Add to worksheet
        </button>
      )}
      {state === "added" && workshop().unsaved && <Unsaved />}
      {typeof state === "object" && <Problem lines={state.problem} />}
    </div>
  );
}

// At the foot of every view: whether the browser will keep the user's work, and the backup.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlaySentences } from "../../../src/languages/sentences.js";
import { once } from "../once.js";
import { FileButton, useInSight } from "../parts.js";
import { gameKeys } from "../play/saved-games.js";
import { saveAs } from "../save-as.js";
import { keysLike, saving } from "../storage.js";

/** Firefox asks the user, so this waits until there is something to keep. */
function useAtRisk(): boolean {
  const [atRisk, setAtRisk] = useState(false);
  useEffect(() => {
    async function ask(): Promise<void> {
      if (gameKeys().length + keysLike("sheet").length === 0) return;
      saving.removeEventListener("save", ask);
      setAtRisk(!(await navigator.storage?.persisted?.()));
      setAtRisk(!(await navigator.storage?.persist?.()));
    }
    saving.addEventListener("save", ask);
    void ask();
  }, []);
  return atRisk;
}

export function BackupPanel({ say }: { say: PlaySentences["backup"] }): VNode {
  const atRisk = useAtRisk();
  const [outcome, setOutcome] = useState("");

  async function save(): Promise<void> {
    const { writeBackup } = await import("./backup.js");
    saveAs(`word-ladder-backup-${new Date().toLocaleDateString("sv")}.json`, await writeBackup());
  }

  async function restore(file: File): Promise<void> {
    const { restoreBackup } = await import("./backup.js");
    const restored = await restoreBackup(file);
    if ("problem" in restored) return setOutcome(say[restored.problem]);
    const { sheets, games, unread, stored } = restored;
    const lines = [say.restored(sheets, games), unread > 0 && say.unread(unread), !stored && say.noRoom];
    setOutcome(lines.filter(Boolean).join(" "));
  }

  return (
    <div class="backup">
      {atRisk && <p>{say.mayErase}</p>}
      <p class="row centred">
        <button type="button" onClick={once(save)}>
          {say.save}
        </button>
        <FileButton label={say.restore} onFile={restore} />
      </p>
      <div role="status">{outcome && <Outcome text={outcome} />}</div>
    </div>
  );
}

function Outcome({ text }: { text: string }): VNode {
  return (
    <p class="note" ref={useInSight<HTMLParagraphElement>(text)}>
      {text}
    </p>
  );
}

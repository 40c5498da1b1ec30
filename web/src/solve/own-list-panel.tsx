import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LinkedPuzzle } from "../links.js";
import { storedForSolve } from "../own-list/kept-list.js";
import { OwnListFields } from "../own-list/own-list.js";
import { ask } from "../worker/client.js";
import type { OwnList } from "../worker/sources.js";
import type { SolveLink } from "./solve-link.js";

interface Props {
  list: OwnList | undefined;
  request: LinkedPuzzle;
  report: readonly string[];
  onChange(changes: Partial<SolveLink>): void;
}

export function OwnListPanel({ list, request, report, onChange }: Props): VNode {
  const [open, setOpen] = useState(false);

  // A friend's link is in the built-in words, and leaves the stored list where it is.
  const [stored, setStored] = useState<OwnList>();
  useEffect(() => void storedForSolve().then(setStored), [list, open]);

  async function tryList(chosen: OwnList, signal: AbortSignal): Promise<() => void> {
    const example = await ask("openList", [chosen, request], signal);
    return () => onChange({ list: chosen.id, ...(example && { ...example, rungs: [] }) });
  }

  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        Your own word list <small>{list?.name ?? (stored && "not in use")}</small>
      </summary>
      <OwnListFields
        view="solve"
        list={list}
        stored={stored}
        report={report}
        onTry={tryList}
        onDrop={() => setOpen(true)}
        onClear={() => onChange({ list: undefined })}
      />
    </details>
  );
}

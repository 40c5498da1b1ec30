// Small pieces that the parts of Make share.

import type { ComponentChildren, VNode } from "preact";
import { describeFault } from "../../../src/messages/faults.js";
import { type SheetFault, stops } from "../../../src/worksheet/faults.js";
import { Problem } from "../parts.js";
import { workshop } from "./workshop.js";

/** What the last job had to say, if its control is here. */
export function NoticeAt({ at }: { at: string }): VNode | null {
  const { notice } = workshop();
  return notice?.at === at ? <Problem lines={notice.lines} /> : null;
}

/** What is wrong with the thing beside it. What stops an output is red, and the rest only warns. */
export function Fault({ fault, children }: { fault: SheetFault; children?: ComponentChildren }): VNode {
  const stopped = (["pdf", "page", "zip", "csv"] as const).filter((output) => stops(fault, output));
  return (
    <div
      class={["fault", ...stopped.map((output) => `stops-${output}`)].join(" ")}
      role={stopped.length > 0 ? "alert" : undefined}
    >
      <p>{describeFault(fault, (index) => `Puzzle ${index + 1}`)}</p>
      {children && <p class="row">{children}</p>}
    </div>
  );
}

export function Faults({ faults }: { faults: readonly SheetFault[] }): VNode {
  return (
    <>
      {faults.map((fault, i) => (
        <Fault key={i} fault={fault} />
      ))}
    </>
  );
}

/** A button that looks like a link. `open` is for one that opens a panel. */
export function Action({
  label,
  open,
  onClick,
}: {
  label: string;
  open?: boolean;
  onClick(event: MouseEvent): void;
}): VNode {
  return (
    <button type="button" class="link" aria-expanded={open} onClick={onClick}>
      {label}
    </button>
  );
}

// Small pieces that the parts of Make share.

import type { VNode } from "preact";
import { Problem } from "../parts.js";
import { workshop } from "./workshop.js";

/** What the last job had to say, if its control is here. */
export function NoticeAt({ at }: { at: string }): VNode | null {
  const { notice } = workshop();
  return notice?.at === at ? <Problem lines={notice.lines} /> : null;
}

/** What is wrong with the thing beside it. It is worked out as the page is drawn, so it is never stale. */
export function Fault({ id, text }: { id?: string; text: string | undefined }): VNode | null {
  return text ? (
    <p id={id} class="fault" role="alert">
      {text}
    </p>
  ) : null;
}

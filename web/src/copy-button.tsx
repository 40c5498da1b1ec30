import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSpeaking } from "./language.js";

const SAY_SO_MS = 3000;

interface Props {
  label: string;
  text: string;
  look: "primary" | "link";
}

/** Where the browser will not copy, as on a plain http host, it shows the text to be selected. */
export function CopyButton({ label, text, look }: Props): VNode {
  const { say } = useSpeaking();
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(undefined), SAY_SO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }

  return (
    <>
      <button type="button" class={look} onClick={copy}>
        {label}
      </button>
      <small role="status" class="copied">
        {copied && ` ${say.copied}`}
      </small>
      {copied === false && (
        <label class="field to-copy">
          {say.wouldNotCopy}
          <textarea readOnly rows={text.split("\n").length + 1} value={text} />
        </label>
      )}
    </>
  );
}

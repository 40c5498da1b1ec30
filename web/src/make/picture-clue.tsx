import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LISTEN, PICTURE_SIDE, PICTURES_FILE, type Pictures } from "../../../src/worksheet/pictures.js";

let fetched: Promise<Pictures> | undefined;

/** What prints beside a rung in place of its clue. */
export function PictureClue({ name }: { name: string | undefined }): VNode | null {
  const [pictures, setPictures] = useState<Pictures>({});
  useEffect(() => {
    fetched ??= fetch(PICTURES_FILE).then((response) => response.json());
    fetched.then(setPictures, () => {
      fetched = undefined;
    });
  }, []);
  if (!name) return null;
  return (
    <small class="picture-clue">
      <svg
        viewBox={`0 0 ${PICTURE_SIDE} ${PICTURE_SIDE}`}
        role="img"
        aria-label={name === LISTEN ? "An ear" : `A picture of ${name}`}
      >
        {pictures[name]?.map(([path, rule]) => (
          <path key={path} d={path} fill-rule={rule} />
        ))}
      </svg>
      {name === LISTEN && "You say this word."}
    </small>
  );
}

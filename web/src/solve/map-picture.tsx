import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { grouped } from "../../../src/core/text.js";
import type { LadderMap } from "../../../src/jobs/solve/ladder-map.js";

/** In pixels at the default type size. The picture is laid out in rem, so it grows with the type. */
const ROW = 60;
const WORD_HEIGHT = 32;
const rem = (pixels: number): string => `${pixels / 16}rem`;

/** Chinese, Japanese and Korean letters are about twice as wide as others. */
function widthOf(word: string): number {
  return [...word].reduce((width, letter) => width + (letter >= "\u2e80" ? 16 : 9), 26);
}

interface Props {
  map: LadderMap | undefined;
  ladder: readonly string[];
  onChoose(word: string): void;
}

export function MapPicture({ map, ladder, onChoose }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (element) element.scrollLeft = (element.scrollWidth - element.clientWidth) / 2;
  }, [ladder[0], ladder.at(-1)]);
  if (!map) return <p class="note">These ladders are too long to draw all together.</p>;

  const { rows, links, words } = map;
  const column = Math.max(...rows.flat().map(widthOf));
  const width = column * Math.max(...rows.map((row) => row.length));
  const height = (rows.length - 1) * ROW + WORD_HEIGHT;
  const places = new Map(
    rows.flatMap((row, step) =>
      row.map(
        (word, i) => [word, { x: width / 2 + (i - (row.length - 1) / 2) * column, y: step * ROW }] as const,
      ),
    ),
  );
  const line = (from: string, to: string): string => {
    const [a, b] = [places.get(from)!, places.get(to)!];
    const middle = (a.y + WORD_HEIGHT + b.y) / 2;
    return `M${a.x} ${a.y + WORD_HEIGHT}C${a.x} ${middle} ${b.x} ${middle} ${b.x} ${b.y}`;
  };

  return (
    <section class="map">
      <h2>All the shortest ladders</h2>
      <p>
        <small>Choose a word to go through it.</small>
      </p>
      {links.size < words && (
        <p class="note">
          There are too many to draw in full: this shows {links.size} of their {grouped(words)} words.
        </p>
      )}
      <div class="map-frame" ref={frame}>
        <div class="map-canvas" style={{ width: rem(width), height: rem(height) }}>
          <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <path d={[...links].flatMap(([word, next]) => next.map((to) => line(word, to))).join("")} />
            <path
              class="taken"
              d={ladder
                .slice(1)
                .map((word, i) => line(ladder[i]!, word))
                .join("")}
            />
          </svg>
          {rows.flatMap((row, step) =>
            row.map((word) => (
              <button
                key={word}
                type="button"
                aria-pressed={ladder[step] === word}
                aria-label={`${word}, step ${step}`}
                style={{
                  left: rem(places.get(word)!.x),
                  top: rem(step * ROW),
                  width: rem(column - 8),
                  height: rem(WORD_HEIGHT),
                }}
                onClick={() => onChoose(word)}
              >
                {word}
              </button>
            )),
          )}
        </div>
      </div>
    </section>
  );
}

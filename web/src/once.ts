// When a tap shifts the page, the second half of a double tap lands on something else.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

export function swallowSecondTap(tap: MouseEvent): void {
  // A key that presses a button has no place.
  if (tap.detail === 0) return;
  function swallow(next: MouseEvent): void {
    if (Math.hypot(next.clientX - tap.clientX, next.clientY - tap.clientY) > FINGER_PX) stop();
    else {
      next.preventDefault();
      next.stopPropagation();
    }
  }
  const stop = (): void => removeEventListener("click", swallow, true);
  addEventListener("click", swallow, true);
  setTimeout(stop, DOUBLE_TAP_MS);
}

/** For a button that takes something away. */
export function once(action: () => void): (tap: MouseEvent) => void {
  return (tap) => {
    swallowSecondTap(tap);
    action();
  };
}

/** From a finger's lifting to its landing again. A mouse is judged by the system's own double-click time. */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 32;

function controlOf({ target }: Event): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, a, summary") ?? target;
}

const isJunction = (control: Element | null): boolean => control?.matches(".junction") ?? false;

/** Commands, unless they say otherwise, and whatever a second press would only switch back. */
const ONCE = "[data-tool]:not([data-repeats]), summary, .choice";

/** Undo or a keypad's digit may be pressed as fast as anyone likes, and so may two junctions. */
function isDeliberate(first: Element | null, second: Element | null): boolean {
  if (isJunction(first) && isJunction(second)) return first !== second;
  return first === second && !second?.matches(ONCE);
}

/**
 * Makes one gesture do one thing. The second half of a double tap is dropped if it would run a command again, or
 * if the first has put something else under the finger, such as a dialog's button. So is a held key.
 */
export function ignoreDoubleTaps(root: HTMLElement): void {
  let last = { control: null as Element | null, x: 0, y: 0, liftedAt: -Infinity };
  let byMouse = false;
  let dropping = false;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event: MouseEvent, isSecond: boolean): void => {
    const control = controlOf(event);
    dropping = isSecond && !isDeliberate(last.control, control);
    if (dropping) drop(event);
    else last = { control, x: event.clientX, y: event.clientY, liftedAt: -Infinity };
  };
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ): void => root.addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX;
    if (!byMouse) press(event, isNear && event.timeStamp - last.liftedAt < DOUBLE_TAP_MS);
  });
  on("pointerup", ({ timeStamp }) => {
    if (!byMouse && !dropping) last.liftedAt = timeStamp;
  });
  on("mousedown", (event) => byMouse && press(event, event.detail > 1));
  // A click from a key or a screen reader has no count.
  on("click", (event) => dropping && event.detail > 0 && drop(event));
  on(
    "keydown",
    (event) =>
      event.repeat &&
      event.key === "Enter" &&
      !controlOf(event)?.matches("[data-repeats], textarea, label") &&
      drop(event),
  );
}

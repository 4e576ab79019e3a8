import type { Junction } from "../core/types.ts";
import { focusedNear } from "../ui/dom.ts";
import type { Point } from "./picture/scene.ts";

/** How far a pointer moves before a press becomes a drag. */
const DRAG_PX = 10;
/** A contact wider than this is a palm or a sleeve. */
const PALM_PX = 90;
/** A browser may follow a touch with a click of its own this much later. */
const ECHO_MS = 700;

export interface Gestures {
  pointOf(event: PointerEvent): Point;
  junctionNear(point: Point): Junction | null;
  mayDrag(at: Junction): boolean;
  /** A press by a finger. */
  tap(at: Junction): void;
  press(at: Junction): void;
  lift(at: Junction): void;
  carry(from: Junction, point: Point): void;
  /** `to` is null where the cow was let go between junctions. */
  drop(from: Junction, to: Junction | null): void;
}

interface Contact {
  readonly at: Junction;
  readonly start: Point;
}

export function isPalm(event: PointerEvent): boolean {
  return Math.max(event.width, event.height) > PALM_PX;
}

function junctionOf({ target }: Event): Junction | undefined {
  return target instanceof HTMLElement ? target.dataset.at : undefined;
}

/**
 * Reads taps and drags from mouse, pen and fingers. A finger's tap is taken when it lifts, because
 * browsers send no click while a palm or another finger rests on the screen.
 */
export function watchPointers(board: HTMLElement, gestures: Gestures): void {
  const contacts = new Map<number, Contact>();
  let dragging: number | null = null;
  let echoesUntil = 0;
  let wasTap = false;

  board.addEventListener("pointerdown", (event) => {
    const at = junctionOf(event);
    if (event.pointerType === "mouse") echoesUntil = 0;
    if (at && event.button === 0 && dragging === null && !isPalm(event)) {
      contacts.set(event.pointerId, { at, start: gestures.pointOf(event) });
    }
  });

  board.addEventListener("pointermove", (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    // A palm lands small and spreads; a mouse button may have come up outside the board.
    if (dragging !== event.pointerId && (isPalm(event) || event.buttons === 0)) {
      contacts.delete(event.pointerId);
      return;
    }
    const point = gestures.pointOf(event);
    const moved = Math.hypot(point.x - contact.start.x, point.y - contact.start.y) > DRAG_PX;
    if (dragging === null && moved && gestures.mayDrag(contact.at)) {
      dragging = event.pointerId;
      if (event.isTrusted) board.setPointerCapture(event.pointerId);
      gestures.lift(contact.at);
    }
    if (dragging === event.pointerId) gestures.carry(contact.at, point);
  });

  const release = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    const dragged = dragging === event.pointerId;
    contacts.delete(event.pointerId);
    if (dragged || event.pointerType === "touch") echoesUntil = event.timeStamp + ECHO_MS;
    wasTap = false;
    if (!contact) return;
    const near = event.type === "pointerup" ? gestures.junctionNear(gestures.pointOf(event)) : null;
    const tapped = event.pointerType === "touch" && dragging === null && near === contact.at;
    if (!dragged && !tapped) return;
    // Whatever else still touches the board was resting there.
    contacts.clear();
    dragging = null;
    wasTap = !dragged;
    if (dragged) gestures.drop(contact.at, near);
    else gestures.tap(contact.at);
  };
  board.addEventListener("pointerup", release);
  board.addEventListener("pointercancel", release);

  // The mouse events that would follow a tap hold up its frame. They are needed only to take the focus from a field.
  board.addEventListener("touchend", (event) => {
    const isTyping = (focusedNear(board) ?? document.activeElement)?.matches("input, textarea");
    if (wasTap && event.cancelable && !isTyping) event.preventDefault();
  });

  board.addEventListener("click", (event) => {
    const at = junctionOf(event);
    const echo = event.detail > 0 && event.timeStamp < echoesUntil;
    if (at && !echo) gestures.press(at);
  });
}

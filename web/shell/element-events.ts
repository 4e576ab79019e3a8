import type { Host } from "./host.ts";

/** Tells the page around the element of the player's own game, once every listener here has heard. It may then change anything. */
export function forwardEvents(host: Pick<Host, "session" | "emit">): void {
  const { session } = host;
  let changeIsDue = false;
  session.controller.listen((event) => {
    const { outcome } = session.controller.table.standing;
    if (event.kind !== "played" && event.kind !== "conceded") return;
    queueMicrotask(() => {
      if (event.kind === "played") host.emit("morabaraba-move", { move: event.turn.text });
      if (outcome) host.emit("morabaraba-end", outcome);
    });
  });
  session.listen(({ kind }) => {
    if (changeIsDue || (kind !== "changed" && kind !== "opened")) return;
    changeIsDue = true;
    // The session hears of a turn first, and the turn's own event has to come before this one.
    queueMicrotask(() =>
      queueMicrotask(() => {
        changeIsDue = false;
        host.emit("morabaraba-change", null);
      }),
    );
  });
}

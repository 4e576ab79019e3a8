import { beforeAll, expect, test } from "vitest";
import type { Concession, Side } from "../../web/core/types.ts";
import { judgeLink } from "../../web/features/link/judge-link.ts";
import type { SessionState } from "../../web/game/session-state.ts";
import { gameOf, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

interface Extras {
  readonly concession?: Concession;
  readonly offer?: Side;
}

/** A game on dark's device. */
function known(turns: string, { concession, offer }: Extras = {}): SessionState {
  return {
    game: { ...gameOf("one-shot", turns), concession: concession ?? null },
    seating: { opponent: "friend", level: 1, side: "dark" },
    pending: null,
    exchange: { id: 7, sealed: turns.split(" ").length, sent: true, offer: offer ?? null },
  };
}

function fromLight(turns: string, extras: Extras = {}) {
  return {
    game: known(turns, extras).game,
    id: 7,
    sender: "light",
    drawOffered: extras.offer === "light",
  } as const;
}

test.each<[string, string, Extras, string, Extras, string]>([
  ["the answer", "a1", {}, "a1 g1", {}, "news"],
  ["the answer again", "a1 g1", {}, "a1 g1", {}, "same"],
  ["an answer that was answered", "a1 g1 a4", {}, "a1 g1", {}, "older"],
  ["another answer", "a1 g1", {}, "a1 g4", {}, "contradicts"],
  ["an answer to another turn", "a1", {}, "a4 g1", {}, "contradicts"],
  ["a turn played for this player", "a1 g1", {}, "a1 g1 a4", {}, "contradicts"],
  ["three turns at once", "a1", {}, "a1 g1 a4 g4", {}, "contradicts"],
  ["an offer", "a1", {}, "a1", { offer: "light" }, "news"],
  ["an offer that was declined", "a1 g1 a4", {}, "a1 g1", { offer: "light" }, "older"],
  ["a draw that was offered", "a1", { offer: "dark" }, "a1", { concession: "draw-agreed" }, "news"],
  ["a draw that was not", "a1", {}, "a1", { concession: "draw-agreed" }, "contradicts"],
  ["a resignation that crossed a turn", "a1 g1 a4", {}, "a1 g1", { concession: "light-resigned" }, "news"],
  ["a resignation for this player", "a1", {}, "a1", { concession: "dark-resigned" }, "contradicts"],
  ["a turn that crossed a resignation", "a1", { concession: "dark-resigned" }, "a1 g1", {}, "older"],
  [
    "another end",
    "a1",
    { concession: "light-resigned" },
    "a1",
    { concession: "dark-resigned" },
    "contradicts",
  ],
])("%s", (_, here, hereExtras, sent, sentExtras, relation) => {
  expect(judgeLink(fromLight(sent, sentExtras), [known(here, hereExtras)])?.relation).toBe(relation);
});

test("other rules contradict, another id is another game, and one's own link is known", () => {
  const link = fromLight("a1 g1");
  expect(judgeLink({ ...link, game: gameOf("tournament", "a1 g1") }, [known("a1")])?.relation).toBe(
    "contradicts",
  );
  expect(judgeLink({ ...link, id: 8 }, [known("a1")])).toBeNull();
  expect(judgeLink({ ...link, sender: "dark" }, [known("a1")])?.relation).toBe("own");
});

test("of several copies, the furthest that fits is taken", () => {
  const copies = [known("a4 g1 a7 g4 b2"), known("a1"), known("a1 g1 a4")];
  expect(judgeLink(fromLight("a1 g1"), copies)).toEqual({ relation: "older", known: copies[2] });
});

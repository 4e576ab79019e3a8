import { beforeAll, describe, expect, test } from "vitest";
import { play, resolveRules, standing } from "../../web/core/rules.ts";
import { readPosition, setupOf } from "../../web/core/setup.ts";
import { analyse } from "../../web/core/thinking.ts";
import { threats } from "../../web/core/threats.ts";
import type { GameData } from "../../web/core/types.ts";
import { leadOf, shareOf, tellLead, writeLead } from "../../web/features/study/board/lead.ts";
import { Line } from "../../web/features/study/board/line.ts";
import { adviceOf, tellWhy } from "../../web/features/study/hints/advice.ts";
import { painted } from "../../web/features/study/setup/editing.ts";
import { tellSetupProblem } from "../../web/game/narration/setup-problem.ts";
import { Words } from "../../web/i18n/words.ts";
import { accepted, gameOf, refused, startTestCore, vectors } from "../support/core.ts";
import { messagesIn } from "../support/words.ts";

const english = await messagesIn("en");

beforeAll(startTestCore);

const words = new Words("en", english);

function think(game: GameData, nodes = 20_000) {
  const job = analyse(game, { nodes }, Infinity);
  for (;;) {
    const slice = job.next();
    if (slice.done) return slice.value;
  }
}

describe("advice", () => {
  const sliding = (cows: string) => gameOf("one-shot", "", `${cows} hands:0,0 turn:dark`);
  const why = (game: GameData, turn: string, winIn = null) =>
    tellWhy(words, adviceOf(game, turn, winIn && { result: "win", winIn })).join(" ");

  test("gives the reasons that hold, weightiest first", () => {
    expect(why(gameOf("one-shot", "a1 d2 a4 d3"), "a7xd2")).toBe(
      "This makes a row. This stops light’s row on d1.",
    );
    expect(why(gameOf("one-shot", "a7 d5 g1 g4"), "a1")).toBe(
      "This threatens more than one row at once: a4, d1.",
    );
    expect(why(sliding("dark:a4,b2,d2,e5 light:a1,g7,c5"), "d2-d1")).toBe("This traps light on a1.");
    expect(why(sliding("dark:a1,d1,g1,c5 light:a7,e5,f6"), "d1-d2", 2)).toMatch(
      /^This forces a win in 2 turns. This opens a row safely/,
    );
    expect(why(sliding("dark:a1,d2,g1,c5 light:a7,e5,f6"), "d2-d1xa7", 1)).toBe("This wins the game.");
  });

  test("says that a row stays open when only its shot is gone", () => {
    const game = gameOf("one-shot", "b6 f2 e4 b4 a7 c5 e5 d3 e3xc5 d1 c5xd1 d5 a1 a4 c4 g7 d1 d6 c3xd5 d5");
    const told = standing(game)
      .legal.filter(({ to }) => to !== "d7")
      .map(({ text, shot }) => [shot, why(game, text)]);
    expect(told.filter(([shot, text]) => !shot && text.includes("’s row on d7"))).toEqual([]);
    expect(told.some(([, text]) => text.includes("still make a row on d7, but without a shot"))).toBe(true);
  });

  test("praises a row without a shot only for what it does, and says why a shot is declined", () => {
    expect(why(sliding("dark:a1,d2*,g1,c5 light:a7,e5,f6"), "d2-d1")).toMatch(
      /^This keeps the cows on .* safe in a row\.$/,
    );
    expect(why(gameOf("one-shot", "a1 d2 a4 f6"), "a7")).toMatch(/^A shot would spend this cow/);
  });

  test("a forced win that the engine announces holds against every defence", () => {
    const winsIn = (game: GameData, turn: string, turns: number): boolean => {
      const after = accepted(play(game, turn));
      const { outcome, legal, toMove } = standing(after);
      if (outcome || turns === 1) return Boolean(outcome?.winner) && outcome.winner !== toMove;
      return legal.every(({ text }) => {
        const next = accepted(play(after, text));
        return standing(next).legal.some((answer) => winsIn(next, answer.text, turns - 1));
      });
    };
    let proved = 0;
    for (const { rules, moves } of vectors("games").filter(({ rules }) => rules === "one-shot")) {
      const game = gameOf(rules, moves.split(" ").slice(0, -3).join(" "));
      const { winIn, line } = think(game, 5000);
      if (!(winIn > 0 && winIn <= 3)) continue;
      expect(winsIn(game, line[0], winIn), moves).toBe(true);
      proved += 1;
    }
    expect(proved).toBeGreaterThan(3);
  }, 60_000);

  test("a finished game has no threats", () => {
    const game = gameOf("one-shot", "a1 d2 a4");
    expect(threats(game)).toEqual(["a7"]);
    expect(threats({ ...game, concession: "draw-agreed" })).toEqual([]);
  });
});

test("a lead is told from dark's side, whoever is to move", () => {
  const lead = leadOf({ score: 120, proof: null }, "light");
  expect([writeLead(lead), tellLead(words, lead)]).toEqual(["−1.2", "Light stands better."]);
  const lost = leadOf({ score: -29_994, proof: { result: "loss", winIn: 3 } }, "light");
  expect([writeLead(lost), tellLead(words, lost), shareOf(lost)]).toEqual([
    "+#3",
    "Dark can force a win in 3 turns.",
    1,
  ]);
  expect(writeLead({ score: -2, winIn: null })).toBe("0.0");
});

describe("a line", () => {
  test("keeps the game while other turns are tried", () => {
    const line = new Line(gameOf("one-shot", "a1 d2 a4 a7"), true);
    line.goTo(2);
    line.play("g7");
    expect([line.turns, line.fork, line.isOnMain]).toEqual([["a1", "d2", "g7"], 2, false]);
    line.goTo(2);
    line.play("a4");
    expect([line.turns, line.at, line.isBranched]).toEqual([["a1", "d2", "a4", "a7"], 3, false]);
  });

  test("grows at its end only if it may", () => {
    const lengths = [true, false].map((grows) => {
      const line = new Line(gameOf("one-shot", "a1"), grows);
      line.play("d2");
      line.returnToMain();
      return line.at;
    });
    expect(lengths).toEqual([2, 1]);
  });

  test("numbers the moves of a game that light began", () => {
    const line = new Line(gameOf("one-shot", "d2 d3", "dark:a1 light: hands:11,12 turn:light"), true);
    expect([0, 1, 2].map((index) => `${line.moveOf(index)} ${line.sideOf(index)}`)).toEqual([
      "1 light",
      "2 dark",
      "2 light",
    ]);
  });
});

describe("set-up", () => {
  test("takes cows from a full herd's hand, and gives them back", () => {
    const empty = setupOf(standing(gameOf("one-shot")));
    const one = painted(empty, "a1", "dark");
    expect(one.inHand).toEqual({ dark: 11, light: 12 });
    expect(painted(one, "a1", "light").inHand).toEqual({ dark: 12, light: 11 });
    expect(painted(one, "a1", "dark")).toEqual(empty);
  });

  test.each([
    ["dark:a1 light:a1 hands:11,11 turn:dark", "Two cows cannot stand on a1."],
    ["dark:a1 light: hands:12,12 turn:dark", "Dark: a herd has at most twelve cows"],
    ["dark:a1,a4,d2 light:g1 hands:0,0 turn:dark", "Light: a herd needs at least three"],
    ["dark:a1 light: hands:11,12 turn:dark", "both hands must be equal"],
    ["dark:a1* light:g1 hands:11,11 turn:dark", "Dark: more cows are spent"],
    ["dark: light:g1 hands:11,11 turn:dark", "Dark: more cows are missing"],
    ["dark:d4 light:g1 hands:11,11 turn:dark", "no such junction"],
    ["cows everywhere", "not a position"],
  ])("explains %s", (text, reason) => {
    expect(tellSetupProblem(words, refused(readPosition(resolveRules("one-shot"), text)))).toContain(reason);
  });
});

import { beforeAll, expect, test } from "vitest";
import { standing } from "../../web/core/rules.ts";
import { Adviser } from "../../web/features/study/board/adviser.ts";
import { leadOf, proofEndOf, tellProofEnd, writeLead } from "../../web/features/study/board/lead.ts";
import { adviceFrom, tellWhy } from "../../web/features/study/hints/advice.ts";
import { Appraiser } from "../../web/game/values/appraiser.ts";
import { gameAfter } from "../../web/game/values/proofs.ts";
import { gameOf, startTestCore, vectors } from "../support/core.ts";
import { engine, hastyEngine, tables } from "../support/engine.ts";
import { wordsIn } from "../support/words.ts";

const words = await wordsIn("en");
const { signal } = new AbortController();
const GLANCE = { nodes: 2000 };

beforeAll(startTestCore);

test("the book's proof reaches the position that it is about, and ends where it must", async () => {
  // Each with a new appraiser, as after a reload.
  const at = async (turns) => {
    const [game, appraiser] = [gameOf("tournament", turns), new Appraiser({ engine, tables })];
    const found = await appraiser.appraise(game, GLANCE, signal);
    const { toMove } = standing(game);
    const lead = leadOf(found, toMove);
    return { game, found, lead, end: proofEndOf(appraiser.proofs, game, lead, toMove) };
  };
  const won = await at("a1 d2 g7 b4 c5 f6");
  expect(writeLead(won.lead)).toBe("1–0");
  // No turn of dark's is proved to win, so none is praised for it.
  expect(tellWhy(words, adviceFrom(won.game, won.found)).join(" ")).not.toContain("Proved");
  const past = await at("b2 f6 b6 b4 f2 d2 a1");
  expect([past.lead.proved, tellProofEnd(words, past.end)]).toEqual([
    false,
    "Before a1, dark had a proved win. The proof ends here, and the estimate does not see that win.",
  ]);
  expect((await at("b2 f6 b6 b4 f2 d2 a1 c3")).end).toBeNull();
});

test("a win that a long search has proved holds for a glance, along its line and one turn back", async () => {
  let carried = 0;
  for (const { rules, moves } of vectors("games").filter(({ rules }) => rules === "one-shot")) {
    const game = gameOf(rules, moves.split(" ").slice(0, -7).join(" "));
    const [appraiser, forgetful] = [new Appraiser({ engine, tables }), new Appraiser({ engine, tables })];
    const { proof, line } = await appraiser.appraise(game, { nodes: 10_000 }, signal);
    const glance = (who, at) => who.appraise(at, { nodes: 1 }, signal);
    if (proof?.result !== "win" || (await glance(forgetful, game)).proof) continue;
    carried++;
    expect(await glance(appraiser, game)).toMatchObject({ proof, turnProof: proof });
    const after = gameAfter(game, line[0]);
    expect((await glance(appraiser, after)).proof).toEqual({ result: "loss", winIn: proof.winIn - 1 });
    for (const { text } of standing(after).legal)
      expect(appraiser.proofs.of(gameAfter(after, text)).result).toBe("win");

    const backward = new Appraiser({ engine, tables });
    if ((await backward.appraise(after, { nodes: 10_000 }, signal)).proof)
      expect((await glance(backward, game)).turnProof.result).toBe("win");
  }
  expect(carried).toBeGreaterThan(1);
});

test("exact values from any source decide the value and the turn", async () => {
  const game = gameOf("one-shot", "a1 d2 a4 f6 b4 c5 g7 e3 d7");
  const exact = async (_sources, asked) =>
    asked.turns.length !== 9
      ? []
      : standing(asked).legal.map(({ text: turn }) => ({
          turn,
          score: 0,
          proof: { result: turn === "c3" ? "draw" : "loss", winIn: null },
        }));
  const found = await new Appraiser({ engine, tables }, exact).appraise(game, GLANCE, signal);
  expect([found.line[0], found.proof.result]).toEqual(["c3", "draw"]);
});

test("analysis lists the best three turns, and every turn of a solved ending", async () => {
  const listingOf = (game) =>
    new Promise((resolve) => {
      const untimed = {
        run: (name, at, asked) =>
          hastyEngine.run(name, at, asked && { ...asked, ms: undefined, nodes: 2000 }),
      };
      const adviser = new Adviser(
        new Appraiser({ engine: untimed, tables }),
        (firm) => firm && resolve(adviser.listing),
      );
      adviser.follow({ game, standing: standing(game) });
    });
  const { kind, turns } = await listingOf(gameOf("one-shot", "a1 d2 g7 b4 c5 f6 e3"));
  expect([kind, turns.length]).toEqual(["best", 3]);
  expect(turns[0].score).toBeGreaterThanOrEqual(turns[2].score);
  for (const [rules, count] of [
    ["tournament", ""],
    ["one-shot", "ten:12"],
  ]) {
    const ending = gameOf(rules, "", `dark:a1,b4,e3 light:a7,d7,g4 ${count}`);
    const solved = await listingOf(ending);
    expect([solved.kind, solved.turns.length]).toEqual(["solved", standing(ending).legal.length]);
    expect(solved.turns.at(-1).proof).toEqual({ result: "loss", winIn: 1 });
  }
});

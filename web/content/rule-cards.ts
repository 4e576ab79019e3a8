import type { Scene } from "../board/picture/scene.ts";
import { layoutOf } from "../core/layout.ts";
import type { Cow, Rules, Side } from "../core/types.ts";
import type { Words } from "../i18n/words.ts";

export interface RuleCard {
  readonly title: string;
  readonly text: string;
  readonly diagram: Scene | null;
}

/** Cows for a diagram, as in "a1 d1* g1", where a star marks a spent one. */
function herd(side: Side, junctions: string): Cow[] {
  return junctions
    .split(" ")
    .map((at) => ({ at: at.slice(0, 2), side, spent: at.endsWith("*"), inRow: false }));
}

/** The rules in use, as a few illustrated paragraphs. */
export function ruleCards(words: Words, rules: Rules): RuleCard[] {
  const layout = layoutOf(rules.board);
  const diagram = (dark: string, light: string, marks: Partial<Scene> = {}): Scene => ({
    layout,
    cows: [...herd("dark", dark), ...herd("light", light)],
    ...marks,
  });
  const card = (title: string, scene: Scene | null, ...sentences: (string | false)[]): RuleCard => ({
    title,
    diagram: scene,
    text: sentences.filter(Boolean).join(" "),
  });
  const bottomRow = ["a1", "d1", "g1"];
  const cards = [
    card(
      words.say("rules.win"),
      null,
      words.say("rules.win.text"),
      rules.board === "standard" && !rules.fullBoardDraws && words.say("rules.win.full-board"),
    ),
    card(words.say("rules.place"), diagram("b6 e3", "f6 b2"), words.say("rules.place.text")),
    card(
      words.say("rules.shoot"),
      diagram("a1 d1 g1", "b6 f4", { rows: [bottomRow], targets: ["b6", "f4"] }),
      words.say("rules.shoot.text"),
      words.say(rules.optionalShot ? "rules.shoot.optional" : "rules.shoot.compulsory"),
    ),
    rules.board === "sesotho" &&
      card(
        words.say("rules.centre"),
        diagram("c4 d4 e4", "a7 b6 c5", { rows: [["c4", "d4", "e4"]] }),
        words.say("rules.centre.text"),
      ),
    card(
      words.say("rules.safe"),
      diagram("a1 d1 g1", "b6 d6 f6 f4", { rows: [["b6", "d6", "f6"]], targets: ["f4"] }),
      words.say("rules.safe.text"),
      words.say(rules.shootFromRows ? "rules.safe.any" : "rules.safe.none"),
    ),
    card(
      words.say("rules.slide"),
      diagram("d2 a7 g4 e5", "f2 b6 g7 a4", { chosen: "d2", destinations: ["b2", "d1", "d3"] }),
      words.say("rules.slide.text"),
    ),
    rules.oneShotPerCow &&
      card(
        words.say("rules.spent"),
        diagram("a1 d1* g1", "b6 f4", { rows: [bottomRow] }),
        words.say("rules.spent.text"),
        !rules.placementSpends && words.say("rules.spent.slides-only"),
      ),
    rules.moveBackBan &&
      card(
        words.say("rules.ban"),
        diagram("a1 g1 b2 d2 f2", "b6 d7 e5", {
          rows: [["b2", "d2", "f2"]],
          banned: { from: "d2", to: "d1" },
        }),
        words.say("rules.ban.text"),
      ),
    rules.flying &&
      card(
        words.say("rules.fly"),
        diagram("a1 d1 f6", "b4 c5 d7 e4", { advice: { from: "f6", to: "g1", shot: null } }),
        words.say("rules.fly.text"),
      ),
    card(
      words.say("rules.draw"),
      null,
      rules.tenMoveDraw && words.say("rules.draw.ten-moves"),
      rules.tenMoveDraw && rules.shotRestartsTenMoves && words.say("rules.draw.restart"),
      rules.board === "standard" && rules.fullBoardDraws && words.say("rules.draw.full-board"),
      words.say("rules.draw.ours"),
    ),
  ];
  return cards.filter((entry) => entry !== false);
}

import { beforeAll, expect, test } from "vitest";
import { newExchange } from "../../web/features/link/exchange.ts";
import { judgeLink } from "../../web/features/link/judge-link.ts";
import { takeNews } from "../../web/features/link/take-news.ts";
import { freshState } from "../../web/game/session-state.ts";
import { gameOf, startTestCore } from "../support/core.ts";
import { seeded } from "../support/random.ts";
import { openTab, seating } from "../support/session.ts";

beforeAll(startTestCore);

/** A player by link, after "a1 a4" and with dark to move. */
function player(side: string) {
  const { session, controller } = openTab();
  const exchange = { ...newExchange(7), sealed: 2, sent: true };
  session.open(freshState(gameOf("one-shot", "a1 a4"), seating({ opponent: "friend", side }), exchange));
  const acts = {
    turn: () =>
      controller.table.standing.toMove === side &&
      controller.play(controller.table.standing.legal[0]?.text ?? ""),
    offer: () => controller.offerDraw(side),
    decline: () => controller.table.offer !== side && controller.answerDraw(false),
    resign: () => controller.concede(`${side}-resigned`),
    agree: () => controller.table.offer !== side && controller.answerDraw(true),
    undo: () => controller.undo(),
  };
  return {
    session,
    controller,
    acts,
    /** Every link that the player has to send: one, or none. */
    send() {
      const { standing, offer } = controller.table;
      const hasToAct = !standing.outcome && (standing.toMove === side || (offer && offer !== side));
      if (session.exchange.sent || hasToAct) return [];
      session.changeExchange({ sent: true, sealed: controller.table.game.turns.length });
      return [
        { game: controller.table.game, id: 7, sender: side, drawOffered: controller.table.offer === side },
      ];
    },
    open(link) {
      const { relation } = judgeLink(link, [session.state]);
      if (relation === "news") takeNews(session, link);
      return relation;
    },
  };
}

/** Both send, and only then open what the other sent, until neither has anything to send. */
function settle(dark, light, [fromDark, fromLight] = [[], []]) {
  const relations = [];
  for (let round = 0; round < 4; round++) {
    const [toLight, toDark] = [
      [...fromDark.splice(0), ...dark.send()],
      [...fromLight.splice(0), ...light.send()],
    ];
    relations.push(...toLight.map(light.open), ...toDark.map(dark.open));
  }
  return relations;
}

const PLANS = ",turn,offer,decline,resign,turn offer,offer turn,turn resign,offer resign,decline offer"
  .split(",")
  .map((plan) => plan.match(/\w+/g) ?? []);

test.each(["nobody", "dark", "light"])(
  "whatever crosses after an offer by %s, both end with one game",
  (offerer) => {
    for (const darkPlan of PLANS) {
      for (const lightPlan of PLANS) {
        const players = { dark: player("dark"), light: player("light") };
        const { dark, light } = players;
        players[offerer]?.acts.offer();
        settle(dark, light);
        const post = [
          [dark, darkPlan],
          [light, lightPlan],
        ].map(([who, plan]) =>
          plan.flatMap((act) => {
            who.acts[act]();
            return who.send();
          }),
        );
        const about = `dark: ${darkPlan}; light: ${lightPlan}`;
        expect(settle(dark, light, post), about).not.toContain("contradicts");
        for (const { acts } of [dark, light]) acts.decline();
        settle(dark, light);
        expect(dark.controller.table.game, about).toEqual(light.controller.table.game);
      }
    }
  },
);

test("in any order of two devices' links, an old one changes nothing and both end with one game", () => {
  const deeds = "turn turn turn offer offer decline decline undo send send send open open open open".split(
    " ",
  );
  const met = { again: 0, overtaken: 0, offerAgain: 0, whileOffering: 0 };
  for (let seed = 1; seed <= 150; seed++) {
    const random = seeded(seed);
    const devices = ["dark", "light"].map((side) => ({ ...player(side), side, post: [], latest: -1 }));
    const story = [`seed ${seed}`];
    for (let step = 0; step < 80; step++) {
      const [one, other] = random.below(2) ? devices : devices.toReversed();
      const deed = random.below(40) ? random.pick(deeds) : random.pick(["agree", "resign"]);
      story.push(`${one.side} ${deed}`);
      if (deed === "send") other.post.push(...one.send());
      else if (deed !== "open") one.acts[deed]();
      else if (one.post.length > 0) {
        const nth = one.post.length - 1 - random.below(Math.min(3, one.post.length));
        const before = one.session.state;
        const relation = one.open(one.post[nth]);
        expect(relation, story.join()).not.toBe("contradicts");
        if (nth <= one.latest) {
          expect([relation === "news", one.session.state], story.join()).toEqual([false, before]);
          met[nth === one.latest ? "again" : "overtaken"]++;
          met.offerAgain += Number(one.post[nth].drawOffered && before.exchange.offer === null);
          met.whileOffering += Number(before.exchange.offer === one.side);
        }
        // What crossed a resignation that can still be undone has not been taken in yet.
        if (!before.game.concession || before.exchange.sent) one.latest = Math.max(one.latest, nth);
      }
    }
    const [dark, light] = devices;
    for (const { post, open, acts } of devices) {
      for (const link of post) open(link);
      acts.decline();
    }
    expect(settle(dark, light), story.join()).not.toContain("contradicts");
    for (const { acts } of devices) acts.decline();
    settle(dark, light);
    expect(dark.controller.table.game, story.join()).toEqual(light.controller.table.game);
  }
  for (const [kind, count] of Object.entries(met)) expect(count, kind).toBeGreaterThan(40);
});

test("the friend's last link is no answer to an offer", () => {
  const [dark, light] = [player("dark"), player("light")];
  dark.acts.turn();
  settle(dark, light);
  light.acts.turn();
  const [last] = light.send();
  dark.open(last);
  dark.acts.offer();
  expect(dark.open(last)).toBe("same");
  expect(dark.controller.table).toMatchObject({ offer: "dark", remark: null });
});

test("an offer goes with the turn, and once declined it stays so", () => {
  const [dark, light] = [player("dark"), player("light")];
  dark.acts.offer();
  dark.acts.turn();
  const [offer] = dark.send();
  light.open(offer);
  expect(light.controller.table.offer).toBe("dark");
  light.acts.decline();
  expect([light.open(offer), light.controller.table.offer]).toEqual(["older", null]);
  light.acts.turn();
  settle(dark, light);
  expect(dark.controller.table).toMatchObject({ offer: null, game: { turns: { length: 4 } } });
});

test("an offer that comes before the player's turn is sent can still be taken", () => {
  const [dark, light] = [player("dark"), player("light")];
  dark.acts.turn();
  light.acts.offer();
  dark.open(light.send()[0]);
  dark.acts.agree();
  settle(dark, light);
  expect(light.controller.table.game.concession).toBe("draw-agreed");
});

test("two offers that meet are a draw", () => {
  const [dark, light] = [player("dark"), player("light")];
  dark.acts.offer();
  light.acts.offer();
  settle(dark, light);
  for (const { controller } of [dark, light]) expect(controller.table.game.concession).toBe("draw-agreed");
});

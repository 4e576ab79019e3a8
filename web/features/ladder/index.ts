import { TOP_LEVEL } from "../../core/levels.ts";
import { ruleSetOf } from "../../core/rules.ts";
import type { GameData, Outcome } from "../../core/types.ts";
import type { Phrase } from "../../i18n/words.ts";
import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import { whenSettled } from "../../ui/dom.ts";
import type { Host } from "./host.ts";

/** The computer's ten animals: their faces, the record of those beaten, and what a win or a loss brings. */
export function ladder(host: Host): Feature {
  const { session, progress } = host;
  // Without its portrait an opponent is shown by one of its cows.
  const portraitOf = onDemand(
    host,
    () => import("../../board/picture/animals.ts"),
    ({ portrait }) => portrait,
    { quiet: true },
  );
  let face: { readonly level: number; readonly portrait: Element } | null = null;
  let lastWord: { readonly game: GameData; readonly phrase: Phrase } | null = null;

  const finish = ({ winner }: Outcome): void => {
    const { game, seating, staged } = session.state;
    const set = ruleSetOf(game.rules);
    const climbs =
      seating.opponent === "computer" && winner === seating.side && !staged && seating.level <= TOP_LEVEL;
    if (set && climbs) progress.addBeaten(set, seating.level);
    if (!winner) return;
    const isShown = (): boolean => host.isHome && session.controller.table.game === game;
    const phrases: Phrase[] = [];
    const add = (phrase: Phrase): void => {
      if (!isShown()) return;
      phrases.push(phrase);
      lastWord = { game, phrase: (words) => phrases.map((each) => each(words)).join(" ") };
      host.render();
      host.announce([phrase(host.words)]);
    };
    void host.load(
      () => import("./last-word.ts"),
      ({ closeGame }) => isShown() && closeGame(host, winner, climbs ? set : null, add),
    );
  };
  session.listen((event) => event.kind === "result" && finish(event.outcome));

  whenSettled(host.signal, () => portraitOf.fetch());

  return {
    seat(side) {
      const { level } = session.controller.table.players[side];
      if (!level || !portraitOf.loaded) return null;
      if (face?.level !== level) face = { level, portrait: portraitOf.loaded(level) };
      return face.portrait;
    },
    status: ({ notes }) =>
      lastWord?.game === session.controller.table.game
        ? { notes: [notes.join(" "), lastWord.phrase(host.words)] }
        : {},
  };
}

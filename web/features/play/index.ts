import { PERFECT_LEVEL, TOP_LEVEL } from "../../core/levels.ts";
import { computerOpponent } from "../../game/computer.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { perfectOpponent } from "../../game/perfect.ts";
import type { OpponentKind } from "../../game/session.ts";
import { hasBegun } from "../../game/session-state.ts";
import { openRules } from "../../shell/dialogs/rules.ts";
import type { Feature } from "../../shell/feature.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import bunting from "./bunting.css";
import { callDraw, concessionCommands, offerAnswers, offerStatus } from "./concessions.ts";
import { endActions, endStatus } from "./end-screen.ts";
import type { Host } from "./host.ts";
import { countResults } from "./results.ts";

/** With a clock, the computer spends at most this share of its time on a turn. */
const SHARE_OF_CLOCK = 1 / 40;
const FULL_THOUGHT_MS = 1000;

function computer({ engine, tables, notices, session }: Host): OpponentKind {
  const mostMs = (): number | undefined => {
    const { clock, controller } = session;
    return clock
      ? Math.min(FULL_THOUGHT_MS, clock.left(controller.table.standing.toMove) * SHARE_OF_CLOCK)
      : undefined;
  };
  const estimated = (isEstimate: boolean): void =>
    isEstimate ? notices.add("estimate", (words) => words.say("note.estimate")) : notices.remove("estimate");
  return {
    name: "computer",
    label: (words) => words.say("seat.computer"),
    help: (words) => words.say("new.opponent.computer.help"),
    isOffered: () => true,
    create({ level }, seated) {
      if (level !== PERFECT_LEVEL) return computerOpponent(engine, level, mostMs);
      seated.addEventListener("abort", () => estimated(false));
      return perfectOpponent(tables, computerOpponent(engine, TOP_LEVEL, mostMs), estimated);
    },
  };
}

/** Names the rule set. Until the player's first cow it offers the others, and after that it explains this one. */
function ruleSetCommand(host: Host): Command {
  const { session, words } = host;
  const { game, players } = session.controller.table;
  const name = nameOfRules(words, game.rules);
  const theirOpening = Number(players.dark.kind === "computer");
  const isOpen = !session.exchange && !game.concession && !hasBegun(game, theirOpening);
  return {
    id: "rule-set",
    icon: isOpen ? "down" : "info",
    label: name,
    spoken: words.say("rules.title", { name }),
    run() {
      if (isOpen)
        void host.load(
          () => import("./new-game.ts"),
          ({ openRuleSets }) => openRuleSets(host),
        );
      else openRules(host);
    },
  };
}

function toolbar(host: Host, hasUndone: boolean): Commands {
  const { words, session, policy } = host;
  const { controller } = session;
  const newGame = (): void =>
    void host.load(
      () => import("./new-game.ts"),
      ({ openNewGame }) => openNewGame(host),
    );
  const mayUndo = controller.canUndo && (policy.undo || controller.table.arrival !== null);
  return [
    { id: "new-game", icon: "new", label: words.say("tool.new-game"), run: newGame },
    session.seating.undo && {
      id: "undo",
      icon: "undo",
      label: words.say("tool.undo"),
      disabled: !mayUndo,
      repeats: true,
      run: () => controller.undo(),
    },
    session.seating.undo &&
      (hasUndone || controller.canRedo) && {
        id: "redo",
        icon: "redo",
        label: words.say("tool.redo"),
        disabled: !controller.canRedo,
        repeats: true,
        run: () => controller.redo(),
      },
  ];
}

/** The game itself: starting one, the computer, taking back, giving up, and the end. */
export function play(host: Host): Feature {
  host.addStyles(bunting);
  // Redo keeps its place until the game goes on, so that a run of presses on it meets no other button.
  let hasUndone = false;
  host.session.controller.listen(({ kind }) => {
    if (kind === "undone" || kind === "redone") hasUndone = true;
    else if (kind === "played" || kind === "loaded") hasUndone = false;
  });
  countResults(host);
  return {
    opponents: [computer(host)],
    status: (usual) => ({ ...endStatus(host), ...offerStatus(host, usual) }),
    commands(slot) {
      const { isUrgent } = host.session;
      if (slot === "toolbar") return toolbar(host, hasUndone);
      if (slot === "toolbar:last") return isUrgent ? concessionCommands(host) : [];
      if (slot === "status") return [...offerAnswers(host), callDraw(host)];
      if (slot === "end") return endActions(host);
      if (slot === "menu:game") return host.isHome && !isUrgent ? concessionCommands(host) : [];
      return slot === "subtitle" ? [ruleSetCommand(host)] : [];
    },
  };
}

import type { Offer } from "../board/board-view.ts";
import type { Scene } from "../board/picture/scene.ts";
import { enemyOf } from "../core/sides.ts";
import type { Junction } from "../core/types.ts";
import { countdownOf, notesOf, promptOf } from "../game/narration/status.ts";
import { yourSide } from "../game/player.ts";
import type { Commands } from "../ui/commands.ts";
import { fill, focusedNear, setAttribute, setText } from "../ui/dom.ts";
import { boardLabels } from "./board-labels.ts";
import { openLanguages } from "./dialogs/languages.ts";
import { openMenu } from "./dialogs/menu.ts";
import { openRules } from "./dialogs/rules.ts";
import { piecesOf } from "./pieces.ts";
import { pressOf, sceneOf } from "./scene-of.ts";
import type { Status } from "./screen/status-line.ts";
import type { Shell } from "./shell.ts";

function headTools(shell: Shell): Commands {
  const { words, soundIsOn: pressed } = shell;
  return [
    { id: "rules", icon: "rules", label: words.say("tool.rules"), run: () => openRules(shell) },
    {
      id: "sound",
      icon: pressed ? "sound" : "muted",
      label: words.say("tool.sound"),
      pressed,
      run: () => shell.changeSettings({ sound: !pressed }),
    },
    shell.options.languages.length > 1 && {
      id: "language",
      icon: "language",
      label: words.say("tool.language"),
      run: () => openLanguages(shell),
    },
    { id: "menu", icon: "menu", label: words.say("tool.menu"), run: () => openMenu(shell) },
  ];
}

function statusOf({ words, activity }: Shell): Status {
  const { controller } = activity;
  const { table } = controller;
  const decline = { id: "decline", label: words.say("tool.decline"), run: () => controller.declineShot() };
  const usual: Status = {
    prompt: promptOf(words, table),
    notes: notesOf(words, table),
    countdown: countdownOf(words, table),
    actions: table.arrival?.mayDecline ? [decline] : [],
  };
  return { ...usual, ...activity.status?.(usual) };
}

export function sceneIn(shell: Shell): Scene {
  const { screen, activity } = shell;
  const { table } = activity.controller;
  const turned = screen.isTabletop ? enemyOf(yourSide(table.players) ?? "dark") : null;
  return {
    ...sceneOf(table),
    pieces: piecesOf(shell),
    turned,
    ...activity.marks?.(),
    ...table.remark?.marks,
  };
}

/** Brings every part of the screen into line with the state. It starts no work. */
export function render(shell: Shell): void {
  const { screen, words, activity, options, isHome } = shell;
  const pieces = piecesOf(shell);
  const { table } = activity.controller;
  const focused = focusedNear(screen.element);
  const heading = options.heading || words.say("game.name");

  setAttribute(screen.element, "lang", words.code);
  setAttribute(screen.title, "aria-level", shell.ownsPage ? null : "2");
  setText(screen.title, activity.title?.() ?? heading);
  if (shell.ownsPage && document.title !== heading) document.title = heading;
  if (shell.ownsPage) setAttribute(document.documentElement, "lang", words.code);
  screen.setTabletop(options.layout === "tabletop");
  screen.table.classList.toggle("home", isHome);
  screen.table.classList.toggle("playing", isHome && !table.standing.outcome);
  screen.subtitle.show(activity.subtitle?.() ?? []);
  screen.typed.show(words);
  screen.notices.reword();

  const near = yourSide(table.players) ?? "dark";
  const status = statusOf(shell);
  const tools = activity.commands();
  for (const place of ["near", "far"] as const) {
    const side = place === "near" ? near : enemyOf(near);
    // Across a table top, a shot is not the other player's to decline.
    const waits = screen.isTabletop && table.arrival && table.standing.toMove !== side;
    screen.seats[place].show(words, table, side, activity.seat?.(side) ?? [], pieces);
    screen.status[place].show(waits ? { ...status, actions: [] } : status);
    screen.headTools[place].show(headTools(shell));
    screen.tools[place].show(tools);
  }
  const panel = activity.panel?.() ?? null;
  if (screen.panel.firstElementChild !== panel) fill(screen.panel, panel);

  const offerAt = (at: Junction): Offer | null => {
    const press = pressOf(table, at);
    return (
      press && {
        text: words.say(`junction.press.${press}`),
        draggable: press === "choose" || press === "let-go",
      }
    );
  };
  const scene = sceneIn(shell);
  screen.board.show(scene, boardLabels(words, scene.cows, offerAt));

  // The button that was just used may have gone.
  if (focused && !focusedNear(screen.element) && !screen.dialogs.isOpen) screen.board.focus();
}

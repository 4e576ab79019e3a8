import { CommandRow, type Commands } from "../../ui/commands.ts";
import { el } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { commandsIn } from "../feature.ts";
import type { Shell } from "../shell.ts";
import { openKeys } from "./keys.ts";
import { openMoves } from "./moves.ts";
import { openSettings } from "./settings.ts";

function generalCommands(shell: Shell): Commands {
  const { words, features } = shell;
  return [
    { id: "settings", icon: "settings", label: words.say("tool.settings"), run: () => openSettings(shell) },
    { id: "keys", icon: "keys", label: words.say("tool.keys"), run: () => openKeys(shell) },
    ...commandsIn(features, "menu:general"),
  ];
}

function teachersLink({ platform, policy, words }: Shell): HTMLElement | null {
  if (!platform.teachersUrl || !policy.links) return null;
  const href = `${platform.teachersUrl}?lang=${words.code}`;
  return el(
    "a",
    { class: "plain", href, target: "_blank" },
    icon("learn"),
    el("span", {}, words.say("tool.teachers")),
  );
}

function gameCommands(shell: Shell): Commands {
  const { words, frame, activity, features, policy } = shell;
  const own = activity.menu?.() ?? [];
  const usual: Commands = [
    { id: "moves", icon: "moves", label: words.say("tool.moves"), run: () => openMoves(shell) },
    policy.desk && {
      id: "type",
      icon: "pencil",
      label: words.say("typed.label"),
      run: () => frame.focusTyped(),
    },
    ...commandsIn(features, "menu:game"),
  ];
  // An activity may have its own way to do the same.
  const isOwn = (id: string): boolean => own.some((command) => command && command.id === id);
  return [...usual.filter((command) => command && !isOwn(command.id)), ...own];
}

/** Every command on one page. Those that come and go with the game stand last, so that the rest keep their places. */
export function openMenu(shell: Shell): void {
  const { dialogs, words, features } = shell;
  const group = (commands: Commands): HTMLElement =>
    new CommandRow("entries").show(dialogs.closingFirst(commands)).element;
  const general = group(generalCommands(shell));
  general.append(teachersLink(shell) ?? "");
  const heading = el("h3", {}, words.say("menu.game"));
  dialogs.open({
    title: words.say("tool.menu"),
    body: [
      el(
        "div",
        { class: "menu" },
        group(commandsIn(features, "menu:places")),
        general,
        heading,
        group(gameCommands(shell)),
      ),
    ],
  });
}

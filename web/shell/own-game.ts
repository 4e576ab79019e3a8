import type { Side } from "../core/types.ts";
import type { Controller } from "../game/controller.ts";
import type { GameEvent, Marks } from "../game/table.ts";
import type { Words } from "../i18n/words.ts";
import type { Commands } from "../ui/commands.ts";
import type { Activity } from "./activity.ts";
import { commandsIn, type Feature } from "./feature.ts";
import { MoveList } from "./screen/move-list.ts";
import type { Status } from "./screen/status-line.ts";

const TOOLBAR_ROOM = 5;

/** The player's own game as an activity: the one that the element opens on, dressed by every feature. */
export class OwnGame implements Activity {
  private readonly moves = new MoveList();

  constructor(
    readonly controller: Controller,
    private readonly features: readonly Feature[],
    private readonly words: () => Words,
  ) {}

  commands(): Commands {
    const commands = [...commandsIn(this.features, "toolbar"), ...commandsIn(this.features, "toolbar:last")];
    return commands.length > TOOLBAR_ROOM ? commands.filter(({ spare }) => !spare) : commands;
  }

  subtitle(): Commands {
    return commandsIn(this.features, "subtitle");
  }

  status(usual: Status): Status {
    const ended = this.controller.table.standing.outcome !== null;
    const actions = [...usual.actions, ...commandsIn(this.features, ended ? "end" : "status")];
    const status = { ...usual, actions, ended };
    for (const feature of this.features) Object.assign(status, feature.status?.({ ...status }));
    return status;
  }

  marks(): Marks {
    return Object.assign({}, ...this.features.map((feature) => feature.marks?.()));
  }

  announcement(usual: string[], event: GameEvent): string[] {
    return this.features.reduce((told, feature) => feature.announcement?.(told, event) ?? told, usual);
  }

  seat(side: Side): Element[] {
    return this.features.flatMap((feature) => feature.seat?.(side) ?? []);
  }

  panel(): HTMLElement {
    const { game, standing } = this.controller.table;
    return this.moves.show(this.words(), game, standing).element;
  }
}

import { DEFAULT_PALETTE } from "../../../../board/picture/palette.ts";
import { drawStill } from "../../../../board/picture/still.ts";
import {
  addPlayers,
  hasName,
  nameOf,
  PLAYERS,
  type Tournament,
} from "../../../../classroom/tournament/tournament.ts";
import { layoutOf } from "../../../../core/layout.ts";
import { standing, writeRules } from "../../../../core/rules.ts";
import { writeTimeControl } from "../../../../game/time-control.ts";
import type { Words } from "../../../../i18n/words.ts";
import { spacedCode } from "../../../../live/code.ts";
import type { HallBoard, HallView } from "../../../../live/hall.ts";
import { tellProblem } from "../../../../live/problems.ts";
import type { Member } from "../../../../live/protocol.ts";
import { tidyName } from "../../../../platform/names.ts";
import { button, type Child, el, fill, setText } from "../../../../ui/dom.ts";
import { qrCode } from "../../../../ui/qr-code.ts";
import { clockField, dropDown, ruleEntries } from "../../drop-down.ts";
import type { Page } from "../../place.ts";
import { keyed, redraw } from "../../redraw.ts";
import type { Shelf } from "../../shelf.ts";
import type { Projector } from "../projector.ts";
import { writeResult } from "../tables.ts";
import { HallLink } from "./hall-link.ts";
import { type HallNotes, withClaim } from "./seating.ts";

const PICTURE_PIXELS = 180;

/** The tournament on screens: the code that pupils join with, who has joined, and every board. */
export class HallStep {
  private readonly words: Words;
  private readonly link: HallLink;
  private readonly invitation = el("div", { class: "invitation" });
  private readonly state = el("p", { role: "status", class: "warning" });
  private readonly shown = el("div", { class: "stack" });
  private invited: string | null = null;

  constructor(
    private readonly page: Page,
    private readonly shelf: Shelf<Tournament>,
    private readonly projector: Projector,
    server: string,
  ) {
    this.words = page.words;
    this.link = new HallLink(server, shelf, () => this.draw());
  }

  begin(holder: HTMLElement): void {
    fill(holder, el("h3", {}, this.words.say("hall.title")), this.state, this.invitation, this.shown);
    this.shelf.follow(() => this.link.sync());
  }

  private draw(): void {
    const { words, link } = this;
    const { notes, view } = link;
    const isWaiting = notes && !view?.connected;
    setText(
      this.state,
      view?.problem ? tellProblem(words, view.problem) : isWaiting ? words.say("live.connecting") : "",
    );
    this.invite(view);
    redraw(this.shown, ...(notes ? this.running(notes, view) : this.offer()));
    for (const canvas of this.shown.querySelectorAll<HTMLCanvasElement>("canvas:not([width])")) {
      const game = view?.boards.find((board) => canvas.dataset.key === pictureKey(board))?.game;
      if (game)
        drawStill(
          canvas,
          { layout: layoutOf(game.rules.board), cows: standing(game).cows },
          PICTURE_PIXELS,
          DEFAULT_PALETTE,
        );
    }
  }

  private invite(view: HallView | null): void {
    const { url = null, code } = view ?? {};
    this.invitation.hidden = !url;
    if (url === this.invited) return;
    this.invited = url;
    const parts = (): Child[] =>
      url && code
        ? [
            qrCode(url, this.words.say("link.qr")),
            el(
              "p",
              {},
              this.words.say("live.join"),
              el("b", {}, spacedCode(code)),
              el("a", { href: url, target: "_blank" }, url),
            ),
          ]
        : [];
    const project = button(this.words.say("desk.project"), () => this.projector.open("pairings"));
    fill(this.invitation, ...parts(), project);
    this.projector.showBeside(...parts());
  }

  private offer(): Child[] {
    const { words } = this;
    const open = (): void => {
      const { rules, clock } = this.page.choices.options;
      this.link.open(writeRules(rules), clock ? writeTimeControl(clock) : "");
    };
    return [
      el("p", {}, words.say("hall.help")),
      el("div", { class: "actions" }, keyed("open", button(words.say("hall.open"), open))),
    ];
  }

  private running(notes: HallNotes, view: HallView | null): Child[] {
    const { words, link } = this;
    const { members = [], boards = [] } = view ?? {};
    const isPlaced = ({ id }: Member): boolean =>
      notes.claims.some(({ member, player }) => member === id && player !== null);
    const close = (): void => void (confirm(words.say("hall.close.ask")) && link.close());
    const rows = (some: readonly Member[]): HTMLElement =>
      el("div", { class: "members" }, ...some.map((member) => this.member(member, notes)));
    const strangers = members.filter((member) => !isPlaced(member) && member.online);
    return [
      el(
        "div",
        { class: "pair" },
        keyed(
          "rules",
          dropDown(words.say("tool.rules"), ruleEntries(words, notes.rules), notes.rules, (rules) =>
            link.note({ rules }),
          ),
        ),
        keyed(
          "clock",
          clockField(words, notes.clock, (clock) => link.note({ clock })),
        ),
        el("small", {}, words.say("terms.clock.help")),
      ),
      el(
        "div",
        { class: "stack", hidden: strangers.length === 0 },
        el("p", { class: "warning" }, words.say("hall.strangers")),
        rows(strangers),
      ),
      el(
        "div",
        { class: "live-boards", hidden: boards.length === 0 },
        ...boards.map((board) => this.board(board)),
      ),
      el(
        "details",
        { open: this.shown.querySelector("details")?.open },
        el(
          "summary",
          {},
          words.say("hall.count", {
            number: members.filter((member) => isPlaced(member) && member.online).length,
            all: this.shelf.current.players.filter(({ playing }) => playing).length,
          }),
        ),
        rows(members.filter(isPlaced)),
      ),
      el("div", { class: "actions" }, keyed("close", button(words.say("hall.close"), close))),
    ];
  }

  private member({ id, name, online }: Member, { claims }: HallNotes): HTMLElement {
    const { words, shelf, link } = this;
    const { players } = shelf.current;
    const isNew = !hasName(shelf.current, name) && players.length < PLAYERS.most;
    const entries = [
      { value: "", label: "…" },
      ...(isNew ? [{ value: "add", label: words.say("hall.add") }] : []),
      { value: "away", label: words.say("shelf.remove", { name }) },
      ...players.map((player) => ({ value: String(player.id), label: player.name })),
    ];
    const choose = (value: string): void => {
      if (value === "away") link.sendAway(id);
      if (value === "add") shelf.change((tournament) => addPlayers(tournament, [tidyName(name)]));
      const player = value === "add" ? shelf.current.players.at(-1)?.id : Number(value);
      link.note({ claims: withClaim(link.notes?.claims ?? [], { member: id, player: player || null }) });
    };
    const current = String(claims.find(({ member }) => member === id)?.player ?? "");
    return keyed(
      `member ${id} ${name}`,
      dropDown(online ? name : `${name} (${words.say("live.away")})`, entries, current, choose),
    );
  }

  private board(live: HallBoard): HTMLElement {
    const { words, shelf } = this;
    const paired = shelf.current.rounds[live.round - 1]?.boards[live.board - 1];
    const names = (["dark", "light"] as const).map((side) => {
      const isAway = !live.online[side] && !live.outcome;
      return el(
        "span",
        {},
        paired ? nameOf(shelf.current, paired[side]) : "",
        isAway && ` (${words.say("live.away")})`,
      );
    });
    const title = el(
      "b",
      {},
      `${words.say("board.name")} ${live.board} `,
      writeResult(paired?.result ?? null),
    );
    return keyed(
      live.key,
      el(
        "a",
        { class: "live-board", href: live.watchUrl, target: "_blank" },
        keyed(pictureKey(live), el("canvas")),
        title,
        ...names,
      ),
    );
  }
}

const pictureKey = ({ key, game }: HallBoard): string => `${key} ${game.turns.length}`;

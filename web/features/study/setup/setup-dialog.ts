import { BoardView, type Offer } from "../../../board/board-view.ts";
import { rulesFields } from "../../../content/rules-fields.ts";
import { layoutOf } from "../../../core/layout.ts";
import { newGame, standing } from "../../../core/rules.ts";
import { checkSetup, readPosition, type Setup, setupOf } from "../../../core/setup.ts";
import { SIDES } from "../../../core/sides.ts";
import type { GameData, Junction, Rules, Side } from "../../../core/types.ts";
import { describeJunction, tellEndReason } from "../../../game/narration/sentences.ts";
import { tellSetupProblem } from "../../../game/narration/setup-problem.ts";
import { boardLabels } from "../../../shell/board-labels.ts";
import { button, el, hasFocus, setText } from "../../../ui/dom.ts";
import { fieldset, radios } from "../../../ui/fields.ts";
import { noteWhereabouts } from "../analysis/whereabouts.ts";
import { openPlayOn } from "../board/play-on.ts";
import type { Host } from "../host.ts";
import { type Brush, HERD, moved, onBoardOf, painted } from "./editing.ts";
import styles from "./setup.css";
import { UNFINISHED, UNFINISHED_FORMAT, type Unfinished } from "./unfinished.ts";

/** A board on which cows can be put anywhere. The core says whether a game could reach the result. */
class SetupEditor {
  private rules: Rules;
  private setup: Setup;
  private brush: Brush = "dark";
  /** The game that the editor describes, or why there is none. */
  private checked: ReturnType<typeof checkSetup>;
  readonly board = new BoardView({
    press: (at) => this.press(at),
    drop: (from, to) => this.change(moved(this.setup, from, to)),
  });
  readonly verdict = el("p", { class: "verdict", role: "status" });
  private readonly text = el("input", { type: "text", spellcheck: "false", autocapitalize: "off" });
  private readonly hands = { dark: el("select"), light: el("select") };
  private readonly toMove: HTMLElement;
  /** What was typed since the board last changed. */
  private typed = "";
  readonly element: HTMLElement;

  constructor(
    private readonly host: Host,
    game: GameData,
    unfinished: Unfinished | null,
  ) {
    const { words } = host;
    const first = standing(game);
    this.rules = unfinished?.rules ?? game.rules;
    this.setup = unfinished?.setup ?? setupOf(first);
    this.typed = unfinished?.typed ?? "";
    this.text.value = this.typed;
    const text = unfinished ? this.typed : first.position;
    this.checked = text ? readPosition(this.rules, text) : checkSetup(this.rules, this.setup);
    const sides = SIDES.map((value) => ({ value, label: words.say(`side.${value}`) }));
    const brushes = radios<Brush>(
      [...sides, { value: "spent", label: words.say("setup.spent") }],
      this.brush,
      (brush) => {
        this.brush = brush;
        this.show();
      },
    );
    this.toMove = radios(sides, first.toMove, (toMove) => this.change({ ...this.setup, toMove }));
    this.text.addEventListener("input", () => {
      this.typed = this.text.value;
      this.keep();
    });
    this.text.addEventListener("change", () => this.read());
    const clear = (): void => this.change(setupOf(standing(newGame(this.rules))));
    const rules = rulesFields(words, this.rules, (chosen) => {
      this.rules = chosen;
      this.change(onBoardOf(this.setup, chosen));
    });
    const fields = el(
      "div",
      { class: "fields" },
      el("small", {}, words.say("setup.help")),
      fieldset(
        words.say("setup.hands"),
        el("div", { class: "hands" }, ...SIDES.map((side) => this.handField(side))),
      ),
      fieldset(words.say("setup.to-move"), this.toMove),
      button(words.say("setup.clear"), clear),
      el("label", {}, el("b", {}, words.say("setup.text")), this.text),
      el("details", {}, el("summary", {}, words.say("tool.rules")), rules),
    );
    const parts = [fieldset(words.say("setup.brush"), brushes), this.board.element, fields];
    this.element = el("div", { class: "setup" }, ...parts);
  }

  /** Hands over the game, or says again why there is none. */
  finish(use: (game: GameData) => void, mustBeInPlay: boolean): void {
    const { checked, host } = this;
    if (!checked.ok || (mustBeInPlay && standing(checked.value).outcome))
      host.announce([this.verdict.textContent ?? ""]);
    else {
      host.store.remove(UNFINISHED, UNFINISHED_FORMAT);
      host.dialogs.close();
      use(checked.value);
    }
  }

  show(): void {
    const { words } = this.host;
    const { setup, checked } = this;
    const reached = checked.ok ? standing(checked.value) : null;
    const cows = setup.cows.map((cow) => ({ ...cow, inRow: false }));
    this.board.show(
      { layout: layoutOf(this.rules.board), cows },
      boardLabels(words, cows, (at) => this.offerAt(at)),
    );
    for (const side of SIDES) this.hands[side].selectedIndex = setup.inHand[side];
    for (const input of this.toMove.querySelectorAll("input")) input.checked = input.value === setup.toMove;
    if (reached) this.text.value = reached.position;
    const ended =
      reached?.outcome && `${words.say("refusal.game-over")} ${tellEndReason(words, reached.outcome)}`;
    setText(
      this.verdict,
      checked.ok ? ended || words.say("setup.possible") : tellSetupProblem(words, checked.problem),
    );
    this.verdict.classList.toggle("impossible", !checked.ok);
  }

  private handField(side: Side): HTMLElement {
    const select = this.hands[side];
    select.append(...Array.from({ length: HERD + 1 }, (_, count) => el("option", {}, String(count))));
    select.addEventListener("change", () =>
      this.change({ ...this.setup, inHand: { ...this.setup.inHand, [side]: select.selectedIndex } }),
    );
    return el("label", {}, el("span", {}, this.host.words.say(`side.${side}`)), select);
  }

  private offerAt(at: Junction): Offer | null {
    const { words } = this.host;
    const cow = this.setup.cows.find((each) => each.at === at);
    const draggable = cow !== undefined;
    if (this.brush === "spent") return cow ? { text: words.say("setup.press.spend"), draggable } : null;
    return {
      text: words.say(cow?.side === this.brush ? "setup.press.remove" : "junction.press.place"),
      draggable,
    };
  }

  private press(at: Junction): void {
    this.change(painted(this.setup, at, this.brush));
    const cows = this.setup.cows.map((cow) => ({ ...cow, inRow: false }));
    this.host.announce([describeJunction(this.host.words, at, cows).join(", ")]);
  }

  private change(setup: Setup): void {
    this.setup = setup;
    this.checked = checkSetup(this.rules, setup);
    this.typed = "";
    this.text.value = "";
    this.keep();
    this.show();
  }

  private read(): void {
    this.checked = readPosition(this.rules, this.text.value);
    if (this.checked.ok) this.setup = setupOf(standing(this.checked.value));
    this.keep();
    this.show();
    // A long reason takes room from the fields.
    if (hasFocus(this.text)) this.text.scrollIntoView({ block: "nearest" });
  }

  private keep(): void {
    const { rules, setup, typed } = this;
    this.host.store.write(UNFINISHED, UNFINISHED_FORMAT, { rules, setup, typed });
    noteWhereabouts(this.host, { open: "set-up" });
  }
}

/** Edits the position that `game` has reached, or with `resumes` the one that was left unfinished. */
export function openSetup(
  host: Host,
  game: GameData,
  analyse: (game: GameData) => void,
  resumes = false,
): void {
  const { words } = host;
  const unfinished = host.store.read(UNFINISHED, UNFINISHED_FORMAT);
  const resumed = resumes ? unfinished : null;
  const editor = new SetupEditor(host, game, resumed);
  const goOn = (earlier: Unfinished): void => {
    host.store.write(UNFINISHED, UNFINISHED_FORMAT, earlier);
    openSetup(host, game, analyse, true);
  };
  // The position goes on the analysis board first, where it stays if Play on is closed.
  const playOn = (made: GameData): void => {
    analyse(made);
    openPlayOn(host, made);
  };
  host.addStyles(styles);
  host.dialogs.open({
    title: words.say("setup.title"),
    body: [
      unfinished && !resumes && button(words.say("setup.go-on"), () => goOn(unfinished)),
      editor.element,
    ],
    footer: editor.verdict,
    wide: true,
    actions: [
      {
        id: "play-on",
        label: words.say("analysis.play-on"),
        run: () => editor.finish(playOn, true),
      },
      {
        id: "analyse",
        label: words.say("setup.analyse"),
        primary: true,
        run: () => editor.finish(analyse, false),
      },
    ],
    closed() {
      editor.board.destroy();
      if (!host.signal.aborted) noteWhereabouts(host, { open: "analysis" });
    },
  });
  if (resumed) noteWhereabouts(host, { open: "set-up" });
  editor.board.picture.refreshColours();
  editor.show();
}

import { type Edit, lineTo, type TreeNode, treeOf } from "../../../core/tree.ts";
import type { GameData, Side } from "../../../core/types.ts";
import { detailsIn } from "../../../game/details.ts";
import { appraiserOf } from "../../../game/values/appraiser.ts";
import { menuCommand } from "../../../shell/feature.ts";
import { NameTags } from "../../../shell/screen/name-tags.ts";
import type { Status } from "../../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../../ui/commands.ts";
import { el } from "../../../ui/dom.ts";
import { openPlayOn } from "../board/play-on.ts";
import { showReview } from "../board/study.ts";
import { StudyBoard } from "../board/study-board.ts";
import type { Host } from "../host.ts";
import { openSetup } from "../setup/setup-dialog.ts";
import styles from "./analysis.css";
import { changeDraft, type Draft, draftOf, latest, noteDraft, saveDraft, unsavedDraft } from "./draft.ts";
import { openNotes } from "./notes-dialog.ts";
import { TreeLine } from "./tree-line.ts";
import { nameOf, TreeView } from "./tree-view.ts";
import { noteWhereabouts } from "./whereabouts.ts";

/** The status line has room for this much of a comment. The list of turns shows all of it. */
const COMMENT_IN_STATUS = 140;

function tellDisplaced({ notices }: Host): void {
  notices.add("analysis", (words) => words.say("analysis.displaced"));
}

export function showDraft(host: Host, draft: Draft): AnalysisBoard {
  const board: AnalysisBoard = new AnalysisBoard(
    host,
    new TreeLine(treeOf(draft.record), draft.shown, (done) => board.edited(done)),
    draft,
  );
  board.open();
  host.announce([board.title()]);
  return board;
}

/** A game tree to explore and to write in. */
export class AnalysisBoard extends StudyBoard<TreeLine> {
  private readonly tree = new TreeView((shown) => this.select(shown));
  private readonly names = new NameTags();
  private stopFollowing = (): void => {};

  constructor(
    host: Host,
    line: TreeLine,
    private draft: Draft,
  ) {
    super(host, line, appraiserOf(host));
  }

  override open(): void {
    this.stopFollowing = this.host.store.listen((news) => news === "changed" && this.followStore());
    this.host.addStyles(styles);
    this.turnList.replaceChildren(this.tree.element);
    this.moved();
    super.open();
    noteWhereabouts(this.host, { open: "analysis" });
  }

  override leave(): void {
    super.leave();
    this.stopFollowing();
    this.host.notices.remove("analysis");
    if (!this.host.signal.aborted) noteWhereabouts(this.host, null);
  }

  title(): string {
    return this.host.words.say("analysis.title");
  }

  subtitle(): Commands {
    return [menuCommand(this.host.features, "share") ?? null];
  }

  seat(side: Side): Element[] {
    const name = this.names.show(detailsIn(this.line.tree.tags), side);
    return name ? [name] : [];
  }

  record(): string {
    return this.line.tree.text;
  }

  edited(done: boolean): void {
    const { host, line, draft: before } = this;
    if (!done) {
      host.notices.add("analysis", (words) => words.say("analysis.full"));
      return;
    }
    this.draft = { ...before, record: line.tree.text, shown: line.shown, unsaved: true };
    if (changeDraft(host, before, this.draft)) tellDisplaced(host);
  }

  setUp(resumes = false): void {
    const { host } = this;
    const analyse = (made: GameData): void => {
      // A position that was only adjusted replaces itself.
      const { nodes } = this.line.tree;
      const isBare = nodes.length === 1 && !nodes[0]?.comment;
      const draft = { ...draftOf(made), ...(isBare && { id: this.draft.id }), unsaved: true };
      const displaces = changeDraft(host, this.draft, draft);
      showDraft(host, draft);
      if (displaces) tellDisplaced(host);
    };
    openSetup(host, this.controller.table.game, analyse, resumes);
  }

  protected ownCommands(): Commands {
    const { host } = this;
    const { game, standing } = this.controller.table;
    return [
      { id: "set-up", icon: "pencil", label: host.words.say("setup.tool"), run: () => this.setUp() },
      {
        id: "play-on",
        icon: "play",
        label: host.words.say("analysis.play-on"),
        disabled: standing.outcome !== null,
        run: () => openPlayOn(host, game),
      },
    ];
  }

  override menu(): Commands {
    const { host, line } = this;
    const review = (): void => showReview(host, line.gameAt(line.turns.length));
    const allowed = line.turns.length > 0 && host.policy.advice;
    return [
      ...this.documentCommands(),
      ...super.menu(),
      allowed && { id: "review", icon: "review", label: host.words.say("review.title"), run: review },
    ];
  }

  override status(usual: Status): Partial<Status> {
    const { refusal, arrival } = this.controller.table;
    const letters = [...this.line.node.comment];
    if (letters.length === 0 || refusal || arrival) return super.status(usual);
    return {
      notes: [letters.slice(0, COMMENT_IN_STATUS).join("") + (letters.length > COMMENT_IN_STATUS ? "…" : "")],
    };
  }

  override announcement(usual: string[]): string[] {
    const { comment } = this.line.node;
    return [...super.announcement(usual), ...(comment ? [comment] : [])];
  }

  protected override chips(): Commands {
    const { line } = this;
    const next = line.childrenOf(line.node);
    const choice = (node: TreeNode): Command => ({
      id: `continue-${node.turn}`,
      label: nameOf(node),
      primary: node.turn === line.turns[line.at],
      run: () => this.select(lineTo(line.tree, node)),
    });
    const hasChoice = next.length > 1 || (next.length > 0 && line.at === line.turns.length);
    return [...(hasChoice ? next.map(choice) : []), ...this.documentCommands(), ...super.chips()];
  }

  protected override showTurns(): void {
    this.tree.show(this.host.words, this.line);
  }

  protected override moved(): void {
    this.draft = { ...this.draft, shown: this.line.shown };
    noteDraft(this.host, this.draft);
  }

  protected override changeLine(by: number): void {
    const { line } = this;
    const { alternatives, node } = line;
    const other = alternatives[alternatives.indexOf(node) + by];
    if (other) this.select(lineTo(line.tree, other));
  }

  private documentCommands(): Commands {
    const { host, line, draft } = this;
    const { words } = host;
    // Work on another game, which the first edit here will move to My games.
    const earlier = !draft.unsaved && unsavedDraft(host);
    const isListed = !draft.unsaved && !host.store.isFailing && host.saves.read(draft.key) !== null;
    const hasContent = line.tree.nodes.length > 1 || draft.unsaved;
    return [
      earlier && {
        id: "earlier",
        icon: "analysis",
        label: words.say("analysis.earlier"),
        run: () => void showDraft(host, earlier),
      },
      {
        id: "notes",
        icon: "pencil",
        label: words.say("notes.title"),
        run: () => openNotes(host, line, (edit) => this.edit(edit)),
      },
      line.tree.nodes.length > 1 && {
        id: "moves",
        icon: "moves",
        label: words.say("tool.moves"),
        run: () => this.openTurns(),
      },
      host.policy.sharing &&
        hasContent && {
          id: "save",
          icon: isListed ? "done" : "folder",
          label: words.say(isListed ? "analysis.saved" : "analysis.save"),
          disabled: isListed,
          run: () => this.save(),
        },
    ];
  }

  /** Takes in what another tab has done to this analysis, or to its entry in My games. */
  private followStore(): void {
    const { line } = this;
    this.draft = latest(this.host, this.draft);
    if (this.draft.record !== line.tree.text) {
      line.tree = treeOf(this.draft.record);
      this.select(line.shown);
    }
    this.host.render();
  }

  private select(shown: readonly string[]): void {
    this.line.select(shown);
    this.load();
  }

  private edit(edit: Edit): void {
    this.line.edit([edit]);
    if (edit.kind === "delete") this.load();
    else {
      this.moved();
      this.host.render();
    }
  }

  private save(): void {
    const { host } = this;
    this.draft = saveDraft(host, this.draft);
    this.moved();
    host.render();
    void host.store.saved().then((isSaved) => isSaved && host.announce([host.words.say("analysis.saved")]));
  }

  /** For a screen that has no room for the turns beside the board. */
  private openTurns(): void {
    const { dialogs, words } = this.host;
    const view = new TreeView((shown) => {
      dialogs.close();
      this.select(shown);
    });
    view.show(words, this.line);
    const turns = [...view.element.querySelectorAll("button")];
    for (const turn of turns) turn.tabIndex = 0;
    const focus = turns.find((turn) => turn.hasAttribute("aria-current"));
    dialogs.open({
      title: words.say("tool.moves"),
      body: [el("div", {}, view.element)],
      ...(focus && { focus }),
    });
    focus?.focus();
  }
}

import type { Table } from "../../../game/table.ts";
import type { Appraiser } from "../../../game/values/appraiser.ts";
import type { TurnValue } from "../../../game/values/value.ts";
import { type Advice, adviceFrom } from "../hints/advice.ts";
import { type Lead, leadOf, type ProofEnd, proofEndOf } from "./lead.ts";

/** A quick answer, then better ones. After the last the device rests. */
const PASSES_MS = [120, 600, 2500];
const SPOKEN_PASS = 1;
const BEST_TURNS = 3;

export interface Opinion {
  readonly line: readonly string[];
  readonly lead: Lead;
  readonly advice: Advice | null;
  readonly proofEnd: ProofEnd | null;
}

/** Turns with their values, best first: all of them, unless they are only the best of a search. */
export interface Listing {
  readonly kind: "solved" | "book" | "best";
  readonly turns: readonly TurnValue[];
}

function listingOf(turns: readonly TurnValue[], legal: number, isLookedUp: boolean): Listing {
  if (turns.length === legal && turns.every(({ proof }) => proof)) return { kind: "solved", turns };
  return isLookedUp ? { kind: "book", turns } : { kind: "best", turns: turns.slice(0, BEST_TURNS) };
}

/** Thinks about whichever position is on the analysis board. */
export class Adviser {
  opinion: Opinion | null = null;
  /** Null until something is known. */
  listing: Listing | null = null;
  private asked: { readonly standing: Table["standing"]; readonly question: AbortController } | null = null;

  /** `changed` is told, once for each position, that the opinion is firm enough to be read out. */
  constructor(
    private readonly appraiser: Appraiser,
    private readonly changed: (firm: boolean) => void,
  ) {}

  /** Null stops the thinking. */
  follow(table: Table | null): void {
    if (this.asked?.standing === table?.standing) return;
    this.asked?.question.abort();
    this.opinion = null;
    this.listing = null;
    this.asked = table && { standing: table.standing, question: new AbortController() };
    if (table && this.asked) void this.think(table, this.asked.question.signal);
  }

  private async think({ game, standing: { legal, toMove } }: Table, signal: AbortSignal): Promise<void> {
    const { appraiser } = this;
    const known = await appraiser.lookUp(game, signal);
    if (signal.aborted) return;
    if (known) this.listing = listingOf(known, legal.length, true);
    this.changed(false);
    // The book's estimates come from a deeper search, so this one only picks among its best.
    const byBook = known?.[0]?.proof === null ? known[0] : null;
    const among = byBook
      ? known?.filter(({ score }) => score === byBook.score).map(({ turn }) => turn)
      : undefined;
    for (const [pass, ms] of PASSES_MS.entries()) {
      const found = await appraiser.appraise(game, { ms, everyTurn: !known, among }, signal);
      if (!found || signal.aborted) return;
      const lead = leadOf(byBook && found.proof?.result !== "win" ? byBook : found, toMove);
      const advice = adviceFrom(game, found);
      this.opinion = {
        line: found.line,
        lead,
        advice,
        proofEnd: proofEndOf(appraiser.proofs, game, lead, toMove),
      };
      // Of equal turns, the one that is advised comes first.
      const isAdvised = ({ turn }: TurnValue): number => Number(turn === found.line[0]);
      const turns = [...(known ?? found.turns)].sort((one, other) => isAdvised(other) - isAdvised(one));
      this.listing = listingOf(turns, legal.length, known !== null);
      this.changed(pass === SPOKEN_PASS && advice !== null);
    }
  }
}

import type { Session } from "./session.ts";

/** What a player may do at this moment. Features ask this, and never the options behind it. */
export interface Policy {
  /** Hints and marked threats in the player's own game. */
  readonly hints: boolean;
  /** Hints and solutions in lessons and puzzles. */
  readonly coaching: boolean;
  /** The engine's opinion of any position: on the analysis board, and in the review of an unfinished game. */
  readonly advice: boolean;
  /**
   * The work is graded, and is to be done without hints. Nothing may then give an answer away: not the review of a
   * finished game, which can be of any position, nor a link to the same puzzle with hints.
   */
  readonly unaided: boolean;
  /** Taking back turns in the player's own game. */
  readonly undo: boolean;
  /** Links that lead out of the game. */
  readonly links: boolean;
  /** Games going to and from the device or a printer: files, records, friends elsewhere, My games. */
  readonly sharing: boolean;
  /** What calls for a keyboard and a seat: typing turns, the analysis board, worksheets. */
  readonly desk: boolean;
}

/** What the site's owner has allowed. */
export interface Allowed {
  readonly hints: boolean;
  readonly links: boolean;
  readonly kiosk: boolean;
  readonly assignment: string;
}

export function policyOf(
  allowed: Allowed,
  session: Pick<Session, "seating" | "controller" | "isRefereed">,
): Policy {
  const { seating, controller, isRefereed } = session;
  const ended = controller.table.standing.outcome !== null;
  const hints = allowed.hints && seating.hints && !isRefereed;
  const unaided = !allowed.hints && !!allowed.assignment;
  return {
    hints,
    coaching: allowed.hints,
    advice: hints || (ended && !unaided),
    unaided,
    // Without hints an end is final, or a player could resign, analyse, and take the resignation back.
    undo: seating.undo && (hints || !ended),
    links: allowed.links,
    sharing: !allowed.kiosk,
    desk: !allowed.kiosk,
  };
}

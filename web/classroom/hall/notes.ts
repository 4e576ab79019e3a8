import { type Format, isRecord } from "../../platform/storage/format.ts";
import type { PlayerId } from "../tournament/tournament.ts";

/** No member has this id. */
export const NOBODY = 0;

/** Which player a device stands for. It outlasts the device, so that the player's next one has to be confirmed. */
export interface Claim {
  readonly member: number;
  /** Null if the teacher has said that it is none. */
  readonly player: PlayerId | null;
  /** What the pupil had typed at the time. Left out by version 1. */
  readonly typed?: string;
}

/** What the desk knows of a tournament's hall. It stays out of the tournament's file, as the secret runs the hall. */
export interface HallNotes {
  readonly secret: string;
  /** The code of the hall that the claims belong to. */
  readonly code: string;
  /** As the game's options write them. */
  readonly rules: string;
  readonly clock: string;
  /** Whether players' names go to the phones. */
  readonly names: boolean;
  /** The teacher has stopped the hall, and the server has yet to hear of it. */
  readonly closing: boolean;
  readonly claims: readonly Claim[];
}

export type HallChoices = Pick<HallNotes, "rules" | "clock" | "names">;

/** With a clock, one board cannot hold up the class. */
export const USUAL_CLOCK = "5+3";

const isClaim = (value: unknown): value is Claim =>
  isRecord(value) &&
  typeof value.member === "number" &&
  (value.player === null || typeof value.player === "number") &&
  typeof (value.typed ?? "") === "string";

/** Version 2 added `names`, `closing` and what each pupil typed. */
export const HALL_NOTES_FORMAT: Format<HallNotes> = {
  version: 2,
  parse: ({ secret, code, rules, clock, names, closing, claims }) =>
    typeof secret === "string" &&
    typeof code === "string" &&
    typeof rules === "string" &&
    typeof clock === "string" &&
    Array.isArray(claims) &&
    claims.every(isClaim)
      ? { secret, code, rules, clock, names: names === true, closing: closing === true, claims }
      : null,
};

import { type Format, isRecord, isWithin } from "../../platform/storage/format.ts";
import {
  type Board,
  PLAYERS,
  type Player,
  POINTS,
  type Round,
  SWISS_ROUNDS,
  SYSTEMS,
  seatedIn,
  type Tournament,
} from "./tournament.ts";

const MOST_EDITIONS = 2 ** 31;

const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const allDiffer = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

function isListOf<Item>(value: unknown, is: (item: unknown) => item is Item): value is Item[] {
  return Array.isArray(value) && value.every(is);
}

function isPlayer(value: unknown): value is Player {
  return (
    isRecord(value) &&
    isWhole(value.id) &&
    typeof value.name === "string" &&
    typeof value.playing === "boolean"
  );
}

function isBoard(value: unknown): value is Board {
  const results: unknown[] = [null, ...Object.keys(POINTS)];
  return (
    isRecord(value) &&
    [value.dark, value.light, value.edition ?? 0].every(isWhole) &&
    results.includes(value.result)
  );
}

function isRound(value: unknown): value is Round {
  return isRecord(value) && isListOf(value.boards, isBoard) && isListOf(value.byes, isWhole);
}

/** For the browser's storage and for the exported file alike. Version 2 added the editions. */
export const TOURNAMENT_FORMAT: Format<Tournament> = {
  version: 2,
  parse({ title, system: named, swissRounds, seed, edition = 0, players, rounds }) {
    const system = SYSTEMS.find((known) => known === named);
    if (!system || typeof title !== "string" || !isWhole(seed) || !isWhole(swissRounds)) return null;
    if (!isListOf(players, isPlayer) || !isListOf(rounds, isRound)) return null;
    if (!isWithin(edition, 0, MOST_EDITIONS)) return null;
    const ids = new Set(players.map(({ id }) => id));
    const intact =
      swissRounds >= 1 &&
      swissRounds <= SWISS_ROUNDS.most &&
      players.length <= PLAYERS.most &&
      players.every(({ id }, index) => id > (players[index - 1]?.id ?? 0)) &&
      rounds.map(seatedIn).every((seated) => allDiffer(seated) && seated.every((id) => ids.has(id)));
    return intact ? { title, system, swissRounds, seed, edition, players, rounds } : null;
  },
};

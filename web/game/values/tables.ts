// The solver's tables, where a server has them.

import { standing, writeRules } from "../../core/rules.ts";
import type { GameData, Rules, Standing } from "../../core/types.ts";
import { wait } from "../../platform/wait.ts";
import type { Result } from "./value.ts";

const PATIENCE_MS = 3000;
/** After a failure the server is left alone this long, so that a review does not wait for it at every turn. */
const REST_MS = 30_000;
/** No table holds the position, or its search is too long. Asking again would change nothing. */
const FINAL_REFUSALS = [404, 422];

/** For the side to move. A position that the tables lack has no value and no turns. */
export interface Probed {
  readonly value?: Result;
  readonly turns: readonly { readonly turn: string; readonly value: Result }[];
  /** The turns that a perfect player chooses among, if they were asked for. */
  readonly perfect?: readonly string[];
}

/** A position stands for the third time after eight quiet turns at the soonest, two of which are looked at. */
const QUIET_BEFORE_REPETITION = 6;
const RESULTS: readonly Result[] = ["win", "draw", "loss"];

/** The tables know a position, and not how often it has stood. This adds the draws of the next two turns. */
export function withRepetitions(game: GameData, probed: Probed): Probed {
  const quiet = game.turns.slice(-QUIET_BEFORE_REPETITION).filter((turn) => /^..-..$/.test(turn));
  if (quiet.length < QUIET_BEFORE_REPETITION) return probed;
  const after = (...turns: string[]): Standing => standing({ ...game, turns: [...game.turns, ...turns] });
  const repeats = (...turns: string[]): boolean => after(...turns).outcome?.reason === "repetition";
  const turns = probed.turns.map(({ turn, value }) => {
    const isDrawn =
      repeats(turn) || (value === "win" && after(turn).legal.some(({ text }) => repeats(turn, text)));
    return { turn, value: isDrawn ? "draw" : value };
  });
  const value = RESULTS.find((result) => turns.some(({ value }) => value === result));
  if (!value) return probed;
  const best = turns.filter((turn) => turn.value === value).map(({ turn }) => turn);
  const perfect = best.filter((turn) => probed.perfect?.includes(turn));
  return { value, turns, perfect: perfect.length > 0 ? perfect : best };
}

export class Tables {
  private listed: { readonly server: string; readonly rules: Promise<readonly string[]> } | null = null;
  private restsUntil = 0;

  /** `server` gives null where there is none, and while it may not be asked. */
  constructor(private readonly server: () => string | null) {}

  /** The server is asked once which rules it has. */
  async hold(rules: Rules): Promise<boolean> {
    const server = this.server();
    if (server === null) return false;
    if (this.listed?.server !== server) {
      const listing = this.get<{ rules?: string[] }>(`${server}probe`, {}).then((answer) => {
        if (!answer) this.listed = null;
        return answer?.rules ?? [];
      });
      this.listed = { server, rules: listing };
    }
    return (await this.listed.rules).includes(writeRules(rules));
  }

  /** Null if there is no such table, or the server is slow or gone. */
  async probe(game: GameData, wanted?: "perfect"): Promise<Probed | null> {
    const server = (await this.hold(game.rules)) ? this.server() : null;
    if (server === null) return null;
    const query = new URLSearchParams({ rules: writeRules(game.rules), position: standing(game).position });
    if (wanted) query.set(wanted, "");
    const probed = await this.get<Probed>(`${server}probe?${query}`, { turns: [] });
    return probed && withRepetitions(game, probed);
  }

  private async get<Answer>(url: string, refusal: Answer): Promise<Answer | null> {
    if (performance.now() < this.restsUntil) return null;
    const request = new AbortController();
    void wait(PATIENCE_MS, request.signal).then(() => request.abort());
    try {
      const response = await fetch(url, { signal: request.signal });
      if (FINAL_REFUSALS.includes(response.status)) return refusal;
      if (!response.ok) throw new Error(response.statusText);
      return await response.json();
    } catch {
      this.restsUntil = performance.now() + REST_MS;
      return null;
    } finally {
      request.abort();
    }
  }
}

// A pupil's end of a hall, and the name of what they are doing in it.

import { Connection, type Problem } from "./connection.ts";
import type { Lobby, Refusal, Side } from "./protocol.ts";

interface AtBoard {
  readonly round: number;
  readonly board: number;
}

export type PupilState =
  | { readonly name: "connecting" }
  | { readonly name: "offline"; readonly problem: Problem }
  /** The hall has closed, or this device is no longer in it. */
  | { readonly name: "out"; readonly problem: Problem }
  /** The teacher has yet to say which player this is. */
  | { readonly name: "unplaced" }
  /** In no round just now, or the desk has yet to say. */
  | { readonly name: "waiting" }
  | { readonly name: "withdrawn" }
  | { readonly name: "bye"; readonly round: number }
  | ({ readonly name: "wood"; readonly side: Side; readonly opponent: string | null } & AtBoard)
  | ({ readonly name: "screen"; readonly code: string } & AtBoard)
  /** The game on screen has ended, and the desk has yet to take its result. */
  | { readonly name: "played"; readonly round: number }
  | { readonly name: "scored"; readonly round: number; readonly points: number }
  /** The teacher has entered a result, and the game is still open on screen. */
  | { readonly name: "overruled"; readonly points: number }
  | { readonly name: "finished"; readonly place: number; readonly of: number };

function stateIn({ seating, bulletin }: Lobby): PupilState {
  const [card] = bulletin?.cards ?? [];
  const { game = null, row = -1 } = card ?? {};
  const { round = 0, standings = [] } = bulletin ?? {};
  const standing = standings[row];
  if (bulletin && !standing) return { name: "unplaced" };
  if (bulletin?.finished && standing)
    return { name: "finished", place: standing.place, of: standings.length };
  if (standing?.playing === false && game?.halfPoints !== null) return { name: "withdrawn" };
  if (game && game.halfPoints !== null) {
    const points = game.halfPoints / 2;
    return seating?.code && !seating.ended
      ? { name: "overruled", points }
      : { name: "scored", round, points };
  }
  if (seating?.ended) return { name: "played", round: seating.round };
  if (seating?.code && seating.board !== null)
    return { name: "screen", round: seating.round, board: seating.board, code: seating.code };
  if (game) {
    const opponent = standings[game.opponent]?.name ?? null;
    return { name: "wood", round, board: game.board, side: game.side, opponent };
  }
  return seating ? { name: "bye", round: seating.round } : { name: "waiting" };
}

export class Pupil {
  /** The last that the server said. */
  lobby: Lobby | null = null;
  private readonly connection: Connection;

  /** `name` is needed only by a secret that the hall does not know yet. */
  constructor(
    server: string,
    hello: { code: string; secret: string; name: string | null },
    changed: () => void,
  ) {
    this.connection = new Connection(server, {
      hello: () => ({ type: "join", ...hello }),
      hear: (message) => {
        if (message.type === "lobby") this.lobby = message;
        changed();
      },
      changed,
    });
  }

  get state(): PupilState {
    const { problem, hasFailed } = this.connection;
    if (problem) return { name: hasFailed ? "out" : "offline", problem };
    return this.lobby ? stateIn(this.lobby) : { name: "connecting" };
  }

  rename(name: string): Promise<Refusal | null> {
    return this.connection.request(() => ({ type: "rename", name }));
  }

  /** Gives up the place, if the server can be reached in a while. */
  leave(): void {
    void this.connection.request(() => ({ type: "leave-hall" }));
    this.connection.finish();
  }

  close(): void {
    this.connection.close();
  }
}

// Random sequences of all that a teacher with two tabs and 40 pupils can do, against the real server.

import { beforeAll, expect, onTestFinished, test } from "vitest";
import { latestBoards, onBoardsOf, stakesOf } from "../../web/classroom/hall/boards.ts";
import { NOBODY } from "../../web/classroom/hall/notes.ts";
import { overtake } from "../../web/classroom/hall/seating.ts";
import { giveBye, replay, swapPlayers } from "../../web/classroom/tournament/by-hand.ts";
import { obstacleTo, pairRound } from "../../web/classroom/tournament/pairing.ts";
import { standingsOf } from "../../web/classroom/tournament/standings.ts";
import {
  addPlayers,
  changePlayer,
  keyOf,
  newTournament,
  POINTS,
  setResult,
  takeBackRound,
} from "../../web/classroom/tournament/tournament.ts";
import { standing } from "../../web/core/rules.ts";
import { gameOf } from "../../web/live/game-of.ts";
import { Hall } from "../../web/live/hall.ts";
import { DeskTab, newNetwork, Phone } from "../support/classroom.ts";
import { startTestCore } from "../support/core.ts";
import { newDevice } from "../support/device.ts";
import { startLiveServer } from "../support/live-server.ts";
import { seeded } from "../support/random.ts";

const NAMES = Array.from({ length: 40 }, (_, at) => `Pupil ${"abcdefgh"[at % 8]}${"vwxyz"[at % 5]}`);
const SEEDS = process.env.HALL_SEEDS?.split(",").map(Number) ?? [1];
const BURSTS = 30;
const STEPS = 25;
const PATIENCE = { timeout: 15_000, interval: 40 };

beforeAll(startTestCore);

async function openClassroom(seed: number) {
  const server = await startLiveServer();
  const device = newDevice();
  const network = newNetwork(server.url);
  const desks = ["desk0", "desk1"].map((end) => new DeskTab(end, network.addressFor(end), device));
  const phones = NAMES.map((_, at) => new Phone(`phone${at}`, network.addressFor(`phone${at}`)));
  for (const desk of desks) await desk.load();
  desks[0].change(() => ({ ...addPlayers(newTournament("", seed), NAMES), swissRounds: 15 }));
  desks[0].link.open({ rules: "one-shot", clock: "", names: false });
  await expect.poll(() => desks[1].link.hall?.code, PATIENCE).toBeTruthy();

  const room = {
    ...{ server, device, network, desks, phones, code: desks[1].link.hall.code },
    /** The keys of the games that the teacher has agreed to stop or overrule, and of the results typed in. */
    agreed: new Set<string>(),
    typedIn: new Set<string>(),
    /** The keys of earlier rounds. One that is taken back leaves these with their results, and without their games. */
    past: new Set<string>(),
    /** By key, how the board looked at each change that touched it, to explain a fault. */
    looked: new Map<string, string[]>(),
    /** By game's code, the sides that have sent a resignation. */
    resigned: new Map<string, Set<string>>(),
    /** The members whom the teacher has placed, or whose pupils have changed their names. */
    vouchedFor: new Set<number>(),
    faults: [] as string[],
    seen: new Set<string>(),
    /** What the server holds, read by a connection that never writes. */
    truth: null as Hall,
  };
  let games = new Map();
  const check = () => {
    for (const [key, { code, game, outcome }] of games) {
      const now = room.truth.games.get(key);
      if (now && (now.code !== code || now.game.turns.length < game.turns.length))
        room.faults.push(`${key} restarted`);
      if (!now && !outcome && game.turns.length > 0 && !room.agreed.has(key) && !room.resigned.has(code))
        room.faults.push(`${key} was discarded after ${game.turns.length} turns: ${room.looked.get(key)}`);
    }
    games = new Map(room.truth.games);
  };
  const { secret } = desks[0].link.notes;
  const watch = () => {
    // The server lets the oldest of a teacher's sockets go, when quick reloads leave it too many.
    const changed = () => (room.truth.problem === "replaced" ? watch() : room.truth.connected && check());
    room.truth = new Hall(network.addressFor("truth"), secret, { changed, moved: check });
  };
  watch();
  onTestFinished(async () => {
    for (const end of [room.truth, ...phones, ...desks.map(({ link }) => link)]) end.close();
    await server.close();
  });
  return room;
}

function actionsIn(room, random) {
  const { network, desks, phones, server } = room;
  let typings = 0;
  // Punctuation does not count in a name, and lets the test tell which member a phone is.
  const typed = (name: string) => name + (++typings).toString(2).replaceAll("0", ".").replaceAll("1", "!");
  const some = (items, act) => items.length > 0 && act(random.pick(items));
  const inHall = () => phones.filter(({ pupil }) => pupil?.lobby);
  const outside = () => phones.filter(({ pupil, end }) => !pupil && !network.isDown(end));
  const ownName = (phone) => NAMES[phones.indexOf(phone)];
  const atBoard = () =>
    phones.filter(
      ({ room: game }) => game?.you && game.connection.connected && !standing(gameOf(game.view)).outcome,
    );
  const keysOf = ({ rounds }) => rounds.at(-1)?.boards.map((board) => keyOf(rounds.length, board)) ?? [];
  const anyPlayer = ({ players }) => random.pick(players).id;

  /** As the desk does: it asks about what is at stake, and the teacher may say no. */
  const change = (desk, edit, agrees = random.below(3) > 0) => {
    const before = desk.tournament;
    const [after, { boards, hall }] = [edit(before), desk.link];
    if (after === before) return;
    const { stopped, overruled } = stakesOf(before, after, boards);
    if (stopped.length + overruled.length > 0 && !agrees) return;
    for (const board of [...stopped, ...overruled]) room.agreed.add(keysOf(before)[board - 1]);
    if (after.rounds.length > before.rounds.length) for (const key of keysOf(before)) room.past.add(key);
    const kept = latestBoards(after);
    for (const [key, { result }] of latestBoards(before)) {
      const look = `${desk.end}${hall.connected ? "" : " offline"} ${boards.get(key)}`;
      if (kept.get(key)?.result !== result) room.looked.set(key, [...(room.looked.get(key) ?? []), look]);
    }
    desk.change(onBoardsOf(before, edit));
  };
  const enter = (desk, key: string, agrees?: boolean) => {
    const result = random.pick(Object.keys(POINTS));
    room.typedIn.add(key);
    // The other tab may open a game just after its result is typed, but no running game was overruled then.
    if (desk.link.boards.get(key) === "wood" && !room.truth.games.has(key)) room.agreed.add(key);
    change(desk, (now) => setResult(now, key, result), agrees);
  };
  const finishRound = (desk) => {
    for (const [at, key] of keysOf(desk.tournament).entries())
      if (!desk.tournament.rounds.at(-1).boards[at].result) enter(desk, key, true);
  };
  const place = (desk, { member }) => {
    const phone = phones.find(({ name }) => name === member.name);
    room.vouchedFor.add(member.id);
    if (phone && random.below(8) > 0) desk.link.place(member, phones.indexOf(phone) + 1);
    else if (random.below(2) > 0) desk.link.place(member, anyPlayer(desk.tournament));
    else desk.link.placeAsNewPlayer(member);
  };
  const playTurn = async ({ room: game, end }) => {
    const { toMove, legal } = standing(gameOf(game.view));
    if (toMove !== game.you || network.isDown(end)) return;
    const turn = random.pick(legal);
    await game.send({ do: "turn", turn: turn.text ?? turn, spent: null }, game.view.n);
  };

  const pupils = [
    [10, () => some(outside(), (phone) => phone.join(room.code, typed(ownName(phone))))],
    [
      2,
      () =>
        some(outside(), (phone) => phone.join(room.code, typed(random.pick(["Tpyo", ...NAMES.slice(0, 3)])))),
    ],
    [
      2,
      () =>
        some(inHall(), (phone) => {
          room.vouchedFor.add(room.truth.members.find(({ name }) => name === phone.name)?.id);
          phone.name = typed(ownName(phone));
          const { pupil, name } = phone;
          // A reload loses a request that is on its way.
          void pupil
            .rename(name)
            .then((refusal) => refusal && phone.name === name && Object.assign(phone, { name: null }));
        }),
    ],
    [2, () => some(inHall(), (phone) => phone.leave())],
    [4, () => some(inHall(), (phone) => phone.load())],
    [3, () => network.cut(random.pick(phones).end)],
    [
      3,
      () =>
        some(
          phones.filter(({ end }) => network.isDown(end)),
          ({ end }) => network.mend(end),
        ),
    ],
    [
      20,
      () =>
        Promise.all(
          atBoard()
            .filter(() => random.below(3) === 0)
            .map(playTurn),
        ),
    ],
    [
      8,
      () =>
        some(atBoard(), ({ room: game }) => {
          room.resigned.set(
            game.view.code,
            new Set([...(room.resigned.get(game.view.code) ?? []), game.you]),
          );
          void game.send({ do: "resign" });
        }),
    ],
  ];
  const teacher = [
    [6, (desk) => change(desk, pairRound)],
    [1, finishRound],
    [4, (desk) => some(keysOf(desk.tournament), (key) => enter(desk, key))],
    [1, (desk) => random.below(2) === 0 && change(desk, takeBackRound)],
    [2, (desk) => some(keysOf(desk.tournament), (key) => change(desk, (now) => replay(now, [key])))],
    [
      2,
      (desk, one = anyPlayer(desk.tournament), other = anyPlayer(desk.tournament)) =>
        change(desk, (now) => swapPlayers(now, one, other)),
    ],
    [1, (desk, id = anyPlayer(desk.tournament)) => change(desk, (now) => giveBye(now, id))],
    [
      2,
      (desk, id = anyPlayer(desk.tournament), playing = random.below(3) > 0) =>
        desk.change((now) => changePlayer(now, id, { playing })),
    ],
    [
      6,
      (desk) =>
        some(
          desk.link.devices.filter(({ member, state }) => member.online && state.name !== "placed"),
          (device) => place(desk, device),
        ),
    ],
    [1, (desk) => some(desk.link.devices, (device) => place(desk, device))],
    [1, (desk) => some(desk.link.devices, ({ member }) => desk.link.hall.remove(member.id))],
    [
      2,
      (desk) =>
        desk.link.choose(
          random.pick([{ names: true }, { names: false }, { clock: "180+0" }, { rules: "tournament" }]),
        ),
    ],
    [2, (desk) => desk.load()],
    [2, (desk) => network.cut(desk.end)],
  ];
  const weighed = [...pupils, ...teacher].flatMap(([weight, act]) => Array(weight).fill(act));
  return {
    step: () => random.pick(weighed)(random.pick(desks)),
    finishRound,
    change,
    restart: () => server.restart(),
    typed,
  };
}

/** What a phone must say, worked out from the stored tournament and the server's games. */
function rightState(tournament, id, games, withNames: boolean) {
  const { rounds, players } = tournament;
  const player = players.find((one) => one.id === id);
  if (!player) return { name: "unplaced" };
  if (obstacleTo(tournament) === "finished") {
    const { place } = standingsOf(tournament).find((line) => line.player === player);
    return { name: "finished", place, of: players.length };
  }
  const round = rounds.length;
  const { boards = [], byes = [] } = rounds.at(-1) ?? {};
  const board = boards.find(({ dark, light }) => dark === id || light === id);
  if (!player.playing && board?.result !== null) return { name: "withdrawn" };
  if (!board) return byes.includes(id) ? { name: "bye", round } : { name: "waiting" };
  const [side, other] = board.dark === id ? ["dark", "light"] : ["light", "dark"];
  const game = games.get(keyOf(round, board));
  if (board.result) {
    const points = POINTS[board.result][side === "dark" ? 0 : 1];
    return game && !game.outcome ? { name: "overruled", points } : { name: "scored", round, points };
  }
  const at = { round, board: boards.indexOf(board) + 1 };
  if (game) return { name: "screen", ...at, code: game.code };
  return {
    name: "wood",
    ...at,
    side,
    opponent: withNames ? players.find((one) => one.id === board[other]).name : null,
  };
}

/** All that is untrue just now. It comes to nothing once the news has gone round. */
function untruthsIn({ network, desks, phones, truth, typedIn, past, resigned, seen }): string[] {
  const found: string[] = [];
  const same = (what: string, is, right) =>
    JSON.stringify(is) === JSON.stringify(right) ||
    found.push(`${what}: ${JSON.stringify(is)}, not ${JSON.stringify(right)}`);
  const [{ tournament, link }] = desks;
  const { claims, names } = link.notes;
  const { rounds, players } = tournament;
  same("the second tab", [desks[1].tournament, desks[1].link.notes], [tournament, link.notes]);
  same(
    "connected",
    [truth, link.hall, desks[1].link.hall].map((hall) => hall.connected || hall.problem),
    [true, true, true],
  );
  const boards = rounds.at(-1)?.boards ?? [];
  const keys = boards.map((board) => keyOf(rounds.length, board));
  same(
    "games of no board",
    [...truth.games.keys()].filter((key) => !keys.includes(key)),
    [],
  );

  const hasDevice = (id: number) =>
    players.find((one) => one.id === id).playing &&
    claims.some(({ member, player }) => player === id && truth.members.some((one) => one.id === member));
  for (const [at, { dark, light, result }] of boards.entries()) {
    const [key, game] = [keys[at], truth.games.get(keys[at])];
    const state = link.boards.get(key);
    seen.add(`board ${state}`);
    if (!result && hasDevice(dark) && hasDevice(light)) same(`${key} is open`, !!game, true);
    if (!game?.outcome) {
      same(`${key} has a result`, !!result && !typedIn.has(key) && !past.has(key), false);
      continue;
    }
    const { winner } = game.outcome;
    const points = POINTS[winner ?? "draw"];
    if (game.game.concession)
      same(
        `${key}'s loser resigned`,
        resigned.get(game.code)?.has(winner === "dark" ? "light" : "dark"),
        true,
      );
    if (!typedIn.has(key))
      same(key, result, game.game.turns.length < 2 ? `${winner}-by-forfeit` : (winner ?? "draw"));
    same(`${key} is disputed`, state === "disputed", !!result && POINTS[result].join() !== points.join());
  }

  for (const { pupil, room, end, name } of phones.filter(({ pupil, end }) => pupil && !network.isDown(end))) {
    const member = truth.members.find((one) => one.name === pupil.lobby?.name);
    const id = claims.find((claim) => claim.member === member?.id)?.player;
    const { state } = pupil;
    seen.add(`pupil ${state.name}`);
    same(`${end}'s name`, member?.name, name ?? member?.name);
    same(end, state, rightState(tournament, id, truth.games, names));
    if (state.name === "screen") same(`${end}'s seat`, boards[state.board - 1]?.[room?.you], id);
    const shown = pupil.lobby?.bulletin?.standings ?? [];
    same(
      `${end} has names`,
      shown.some((row) => row.name),
      names && state.name !== "unplaced",
    );
    const points = standingsOf(tournament).find(({ player }) => player.id === id)?.points;
    same(
      `${end}'s points`,
      pupil.lobby?.bulletin?.cards[0]?.halfPoints,
      points === undefined ? undefined : 2 * points,
    );
  }
  return found.slice(0, 8);
}

test.each(SEEDS)(
  "every phone says what is true, and no game is lost unasked (seed %i)",
  { timeout: 240_000 },
  async (seed) => {
    const random = seeded(seed);
    const room = await openClassroom(seed);
    const { desks, phones, network } = room;
    const actions = actionsIn(room, random);
    const holders = new Map<number, number>();
    const settle = async () => {
      for (const { end } of desks) network.mend(end);
      const look = async () => {
        for (const desk of desks) if (desk.link.hall.problem === "replaced") await desk.load();
        return untruthsIn(room);
      };
      await expect.poll(look, PATIENCE).toEqual([]);
      for (const { member, player } of desks[0].link.notes.claims) {
        if (!player || member === NOBODY) continue;
        const before = holders.get(player) ?? member;
        if (before !== member && !room.vouchedFor.has(member) && !room.vouchedFor.has(before))
          room.faults.push(`member ${member} took player ${player} unasked`);
        holders.set(player, member);
      }
      expect(room.faults).toEqual([]);
    };

    for (const [at, phone] of phones.slice(8).entries()) phone.join(room.code, actions.typed(NAMES[at + 8]));
    await settle();
    for (let burst = 1; burst <= BURSTS; burst++) {
      for (let step = 0; step < STEPS; step++) await actions.step();
      if (burst === BURSTS / 2) await actions.restart();
      // Otherwise a desk that was cut off stays so, and goes on with what it knew.
      if (random.below(4) > 0) await settle();
    }

    for (const { end } of phones) network.mend(end);
    await settle();
    actions.change(desks[0], pairRound, true);
    actions.finishRound(desks[0]);
    desks[0].change((now) => ({ ...now, swissRounds: now.rounds.length }));
    await settle();
    const pupilStates = ["unplaced", "withdrawn", "bye", "wood", "screen", "scored", "overruled", "finished"];
    const boardStates = ["wood", "playing", "finished", "entered", "overruled"];
    expect([...room.seen]).toEqual(
      expect.arrayContaining([
        ...pupilStates.map((name) => `pupil ${name}`),
        ...boardStates.map((name) => `board ${name}`),
      ]),
    );

    const inHall = phones.filter(({ pupil }) => pupil);
    desks[1].link.stop();
    await expect
      .poll(() => [...new Set(inHall.map(({ wasTold }) => wasTold))], PATIENCE)
      .toEqual(["hall-closed"]);
    await expect.poll(() => desks.map(({ link }) => link.notes), PATIENCE).toEqual([null, null]);
  },
);

test("games whose pairing was never stored run on until the teacher gives the word", async () => {
  const room = await openClassroom(1);
  const { desks, phones, device, truth } = room;
  const [desk] = desks;
  for (const [at, phone] of phones.entries()) phone.join(room.code, NAMES[at]);
  await expect.poll(() => untruthsIn(room), PATIENCE).toEqual([]);
  await device.settle(desk.tab);
  device.isFull = true;
  desk.change(pairRound);
  await expect.poll(() => truth.games.size, PATIENCE).toBe(20);

  // The browser is shut before there is room.
  desk.tab.kill();
  [desk.tab, device.isFull] = [null, false];
  await desk.load();
  await expect.poll(() => desk.link.hall.refusal, PATIENCE).toBe("stale");
  expect(truth.games.size).toBe(20);
  desk.change(overtake);
  await expect.poll(() => [desk.link.hall.refusal, ...untruthsIn(room)], PATIENCE).toEqual([null]);
  expect(truth.games.size).toBe(0);
}, 60_000);

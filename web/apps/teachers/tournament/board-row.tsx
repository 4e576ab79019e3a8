import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { DEFAULT_PALETTE } from "../../../board/picture/palette.ts";
import { drawStill } from "../../../board/picture/still.ts";
import { resultOf } from "../../../classroom/hall/boards.ts";
import type { HallLink } from "../../../classroom/hall/hall-link.ts";
import { replay } from "../../../classroom/tournament/by-hand.ts";
import {
  type Board,
  nameOf,
  POINTS,
  type Result,
  setResult,
} from "../../../classroom/tournament/tournament.ts";
import { layoutOf } from "../../../core/layout.ts";
import { standing } from "../../../core/rules.ts";
import { SIDES } from "../../../core/sides.ts";
import type { Side } from "../../../core/types.ts";
import { joinLink } from "../../../live/code.ts";
import { useWords } from "../frame/page.tsx";
import { Button } from "../widgets/controls.tsx";
import type { DeskProps } from "./desk.ts";
import { writeResult } from "./tables.tsx";

const PICTURE_PIXELS = 180;
const REPLAY = "replay";
const ABSENT: Partial<Record<Result, readonly Side[]>> = {
  "dark-by-forfeit": ["light"],
  "light-by-forfeit": ["dark"],
  "both-forfeit": ["dark", "light"],
};

/** It follows its own game, so that a turn costs the desk one small picture however many boards there are. */
function Picture({ link, gameKey }: { readonly link: HallLink; readonly gameKey: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    let drawn = -1;
    const draw = (): void => {
      const game = link.hall?.games.get(gameKey)?.game;
      if (!game || !canvas.current || game.turns.length === drawn) return;
      drawn = game.turns.length;
      const scene = { layout: layoutOf(game.rules.board), cows: standing(game).cows };
      drawStill(canvas.current, scene, PICTURE_PIXELS, DEFAULT_PALETTE);
    };
    draw();
    return link.listen((moved) => (moved ?? gameKey) === gameKey && draw());
  }, [link, gameKey]);
  return <canvas ref={canvas} />;
}

interface BoardProps extends DeskProps {
  readonly board: Board;
  readonly gameKey: string;
  readonly number: number;
  readonly isRepeat: boolean;
}

export function BoardRow({ desk, board, gameKey, number, isRepeat }: BoardProps): JSX.Element {
  const words = useWords();
  const { link, tournament } = desk;
  const state = desk.states.get(gameKey);
  const game = state && link?.hall?.games.get(gameKey);
  const played = game ? resultOf(game) : null;
  const nameAt = (side: Side): string => nameOf(tournament, board[side]);
  const enter = (result: Result | null): boolean => desk.change((now) => setResult(now, gameKey, result));
  const playAgain = (): boolean => desk.change((now) => replay(now, [gameKey]));
  const choose = (select: HTMLSelectElement): void => {
    const { value } = select;
    // It shows the new result only once that is entered, as the teacher may say no.
    select.value = board.result ?? "";
    // Merely clearing a game's own result would have it come in again.
    if (value === REPLAY || (!value && state === "finished")) playAgain();
    else enter((value || null) as Result | null);
  };
  const tellResult = (result: Result): string => {
    const names = ABSENT[result]?.map(nameAt).join(", ");
    return writeResult(result) + (names ? ` * ${words.say("desk.absent", { names })}` : "");
  };
  const winner = (side: Side): JSX.Element => (
    <button
      type="button"
      class={`plain ${side}`}
      aria-pressed={board.result?.startsWith(side) ?? false}
      onClick={() => enter(side)}
    >
      <span class="unseen">{`${words.say(`side.${side}`)}: `}</span>
      {nameAt(side)}
    </button>
  );
  const away = game && !board.result && !game.outcome ? SIDES.filter((side) => !game.online[side]) : [];
  const notes = [
    state && words.say(`hall.board.${state}`, { result: writeResult(played) }),
    away.length > 0 && `${words.say("live.away")}: ${away.map(nameAt).join(", ")}`,
    isRepeat && words.say("desk.met-before"),
  ].filter(Boolean);
  return (
    <li data-state={state}>
      <b>{number}</b>
      {winner("dark")}
      <select
        aria-label={`${words.say("board.name")} ${number}: ${words.say("desk.result")}`}
        value={board.result ?? ""}
        onChange={({ currentTarget }) => choose(currentTarget)}
      >
        <option value="">…</option>
        {(Object.keys(POINTS) as Result[]).map((result) => (
          <option value={result}>{tellResult(result)}</option>
        ))}
        {game && <option value={REPLAY}>{words.say("desk.replay")}</option>}
      </select>
      {winner("light")}
      {link && game && (
        <a class="live-board" href={joinLink(link.server, game.code)} target="_blank" rel="noopener">
          <Picture link={link} gameKey={gameKey} />
          <span class="unseen">{words.say("hall.watch", { number })}</span>
        </a>
      )}
      {notes.length > 0 && (
        <small role={state === "disputed" ? "alert" : undefined}>{notes.join(" · ")}</small>
      )}
      {state === "disputed" && (
        <div class="actions">
          <Button onClick={() => enter(played)}>{words.say("hall.take-result")}</Button>
          <Button onClick={playAgain}>{words.say("desk.replay")}</Button>
        </div>
      )}
    </li>
  );
}

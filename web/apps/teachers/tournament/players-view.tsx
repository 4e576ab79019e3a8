import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  addPlayers,
  changePlayer,
  namesIn,
  PLAYERS,
  type Player,
  removePlayer,
  SWISS_ROUNDS,
  SYSTEMS,
  seatedIn,
  type Tournament,
} from "../../../classroom/tournament/tournament.ts";
import { LONGEST_NAME, tidyName } from "../../../platform/names.ts";
import { useWords } from "../frame/page.tsx";
import { ClassEntry } from "../lists/class-entry.tsx";
import { TitleField } from "../lists/list-bar.tsx";
import { Button, Select } from "../widgets/controls.tsx";
import type { DeskProps } from "./desk.ts";

function Terms({ desk: { list, tournament } }: DeskProps): JSX.Element {
  const words = useWords();
  const { system, swissRounds, rounds, players } = tournament;
  const field = players.filter(({ playing }) => playing).length;
  const mustRepeat = system === "swiss" && field >= PLAYERS.least && swissRounds > field - 1 + (field % 2);
  const set = (change: Partial<Tournament>): void => list.change((stored) => ({ ...stored, ...change }));
  const systems = (rounds.length > 0 ? [system] : SYSTEMS).map((value) => ({
    value,
    label: words.say(`desk.${value}`),
  }));
  const counts = Array.from({ length: SWISS_ROUNDS.most }, (_, index) => String(index + 1))
    .slice(Math.max(0, rounds.length - 1))
    .map((value) => ({ value, label: value }));
  return (
    <div class="stack">
      <TitleField list={list} />
      <div class="pair">
        <Select
          label={words.say("desk.system")}
          entries={systems}
          value={system}
          onChange={(system) => set({ system })}
        />
        {system === "swiss" && (
          <Select
            label={words.say("desk.rounds")}
            entries={counts}
            value={String(swissRounds)}
            onChange={(count) => set({ swissRounds: Number(count) })}
          />
        )}
        <small>{words.say(`desk.${system}.help`)}</small>
      </div>
      {mustRepeat && <p class="warning">{words.say("desk.must-repeat")}</p>}
    </div>
  );
}

interface PlayerProps extends DeskProps {
  readonly player: Player;
  readonly isRemovable: boolean;
}

function PlayerRow({ desk: { list }, player: { id, name, playing }, isRemovable }: PlayerProps): JSX.Element {
  const words = useWords();
  const field = useRef<HTMLInputElement>(null);
  // Not `value`, with which every result that came in would undo what is being typed.
  useLayoutEffect(() => void Object.assign(field.current ?? {}, { value: name }), [name]);
  const set = (change: Partial<Player>): void => list.change((stored) => changePlayer(stored, id, change));
  const rename = (input: HTMLInputElement): void => {
    const wanted = tidyName(input.value) || name;
    const isTaken = namesIn(changePlayer(list.current, id, { name: "" })).has(wanted);
    input.value = wanted;
    input.setCustomValidity(isTaken ? words.say("desk.name-taken", { name: wanted }) : "");
    if (input.reportValidity()) set({ name: wanted });
  };
  return (
    <li class={playing ? undefined : "away"}>
      <label class="choice">
        <input
          type="checkbox"
          checked={playing}
          aria-label={words.say("desk.playing", { name })}
          onChange={({ currentTarget }) => set({ playing: currentTarget.checked })}
        />
      </label>
      <input
        type="text"
        ref={field}
        maxLength={LONGEST_NAME}
        aria-label={words.say("list.name")}
        onInput={({ currentTarget }) => currentTarget.setCustomValidity("")}
        onChange={({ currentTarget }) => rename(currentTarget)}
      />
      {isRemovable && (
        <Button icon="close" look="bare" onClick={() => list.change((stored) => removePlayer(stored, id))}>
          {words.say("list.remove", { name })}
        </Button>
      )}
    </li>
  );
}

/** The tournament's terms, and who is in it. */
export function PlayersView({ desk }: DeskProps): JSX.Element {
  const words = useWords();
  const { players, rounds } = desk.tournament;
  const paired = new Set(rounds.flatMap(seatedIn));
  const playing = players.filter((player) => player.playing).length;
  return (
    <div class="entrants">
      <Terms desk={desk} />
      <ClassEntry
        present={players.map(({ name }) => name)}
        most={PLAYERS.most}
        onAdd={(names) => desk.list.change((stored) => addPlayers(stored, names))}
      />
      {players.length > 0 && (
        <section class="roll stack">
          <h2>{words.say("desk.count", { playing, all: players.length })}</h2>
          <small>{words.say("desk.playing.help")}</small>
          <ul class="players">
            {players.map((player) => (
              <PlayerRow key={player.id} desk={desk} player={player} isRemovable={!paired.has(player.id)} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

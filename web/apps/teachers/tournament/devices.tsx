import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Device } from "../../../classroom/hall/devices.ts";
import type { HallLink } from "../../../classroom/hall/hall-link.ts";
import { PLAYERS, type Player } from "../../../classroom/tournament/tournament.ts";
import { tidyName } from "../../../platform/names.ts";
import { useWords } from "../frame/page.tsx";
import { Button, Select } from "../widgets/controls.tsx";
import type { DeskProps } from "./desk.ts";
import { playerEntries } from "./tables.tsx";

interface DevicesProps extends DeskProps {
  readonly link: HallLink;
}

function DeviceRow({
  desk: { tournament },
  link,
  device,
}: DevicesProps & { readonly device: Device }): JSX.Element {
  const words = useWords();
  const { players } = tournament;
  const { member, state } = device;
  // The list of players is made only for the row that asks, or a full hall would have 16,000 entries.
  const [picked, pick] = useState<string | null>(null);
  const own = state.name === "placed" ? state.player : undefined;
  const guess = state.name === "asking" ? state.player : undefined;
  const offered = picked === null ? guess : players.find(({ id }) => String(id) === picked);
  const interrupted = (some: readonly (Player | undefined)[]): string[] =>
    some.flatMap((player) =>
      player && link.busy.includes(player.id) ? [words.say("hall.busy", player)] : [],
    );
  const place = (player: Player): void => {
    const holder = link.devices.find(({ state }) => state.name === "placed" && state.player.id === player.id);
    const warnings = interrupted([own, holder?.member.online ? player : undefined]);
    if (warnings.length > 0 && !confirm([...warnings, words.say("desk.stakes.ask")].join("\n\n"))) return;
    link.place(member, player.id);
    pick(null);
  };
  const remove = (): void => {
    if (confirm([...interrupted([own]), words.say("hall.remove.ask", member)].join("\n\n")))
      link.hall?.remove(member.id);
  };
  return (
    <li>
      <span>
        <b>{member.name}</b>
        {own && own.name !== member.name && ` = ${own.name}`}
        {!member.online && ` (${words.say("live.away")})`}
        {guess && <small>{words.say("hall.had-device", guess)}</small>}
      </span>
      {picked === null ? (
        <Button onClick={() => pick("")}>{words.say("hall.choose")}</Button>
      ) : (
        <Select
          label={member.name}
          hideLabel
          entries={playerEntries(players)}
          value={picked}
          onChange={pick}
        />
      )}
      {offered && offered !== own && (
        <Button look="primary" onClick={() => place(offered)}>
          {words.say("hall.confirm", offered)}
        </Button>
      )}
      {!own && tidyName(member.name) && players.length < PLAYERS.most && (
        <Button onClick={() => link.placeAsNewPlayer(member)}>{words.say("hall.add")}</Button>
      )}
      <Button icon="close" look="bare" onClick={remove}>
        {words.say("list.remove", member)}
      </Button>
    </li>
  );
}

/** The devices that wait for the teacher's word, and on request all the others. */
export function Devices({ desk, link }: DevicesProps): JSX.Element {
  const words = useWords();
  const [isOpen, setOpen] = useState(false);
  const { devices } = link;
  const isWaiting = ({ member, state }: Device): boolean => member.online && state.name !== "placed";
  const rows = (some: readonly Device[]): JSX.Element => (
    <ul class="devices">
      {some.map((device) => (
        <DeviceRow key={device.member.id} desk={desk} link={link} device={device} />
      ))}
    </ul>
  );
  const count = {
    number: devices.filter(
      ({ member, state }) => member.online && state.name === "placed" && state.player.playing,
    ).length,
    all: desk.tournament.players.filter(({ playing }) => playing).length,
  };
  return (
    <>
      <p role="status" class="warning">
        {devices.some(isWaiting) && words.say("hall.strangers")}
      </p>
      {rows(devices.filter(isWaiting))}
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{words.say("hall.count", count)}</summary>
        {isOpen && rows(devices.filter((device) => !isWaiting(device)))}
      </details>
    </>
  );
}

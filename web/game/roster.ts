import type { DeviceStore, Values } from "../platform/storage/device-store.ts";
import { scopeOfProfile } from "../platform/storage/entries.ts";
import { type Format, isRecord } from "../platform/storage/format.ts";

export interface Profile {
  /** The first profile's is empty: it owns what was stored before there were profiles. */
  readonly id: string;
  /** Which coat its cow has. */
  readonly cow: number;
  readonly nickname: string;
}

/** Who plays on this device. */
export interface Roster {
  readonly profiles: readonly Profile[];
}

export const ALONE: Roster = { profiles: [{ id: "", cow: 0, nickname: "" }] };

function isProfile(value: unknown): value is Profile {
  return (
    isRecord(value) &&
    typeof value.id === "string" &&
    /^\w*$/.test(value.id) &&
    Number.isSafeInteger(value.cow) &&
    typeof value.nickname === "string"
  );
}

export const ROSTER = "profiles";

export const ROSTER_FORMAT: Format<Roster> = {
  version: 1,
  device: true,
  parse({ profiles }) {
    if (!Array.isArray(profiles) || !profiles.every(isProfile) || profiles[0]?.id !== "") return null;
    return { profiles };
  },
  merge: (ours, theirs) => ({
    profiles: [
      ...ours.profiles,
      ...theirs.profiles.filter(({ id }) => ours.profiles.every((one) => one.id !== id)),
    ],
  }),
};

/** On the device, the profile that was chosen last. In a tab, the one that plays there. */
export const PLAYER = "player";

export const PLAYER_FORMAT: Format<{ readonly id: string }> = {
  version: 1,
  device: true,
  parse: ({ id }) => (typeof id === "string" ? { id } : null),
};

export function readRoster(values: Pick<Values, "read">): Roster {
  return values.read(ROSTER, ROSTER_FORMAT) ?? ALONE;
}

/** Brings every profile's values into memory. A start reads only those of the one who plays. */
export async function loadProfiles(store: DeviceStore): Promise<void> {
  await Promise.all(readRoster(store).profiles.map(({ id }) => store.database.load(scopeOfProfile(id))));
}

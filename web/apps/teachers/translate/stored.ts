// This device's corrections. A sentence that a speaker found right is kept too, as a correction that changes nothing.

import {
  CORRECTIONS_FORMAT,
  type Corrections,
  inlineAddress,
  NO_CORRECTIONS,
} from "../../../content/corrections.ts";
import type { Message } from "../../../i18n/catalogue.ts";
import type { DeviceStore } from "../../../platform/storage/device-store.ts";
import type { Format } from "../../../platform/storage/format.ts";

const NAME = "corrections";

/** Where both have corrected one sentence, ours stands. */
function merge(ours: Corrections, theirs: Corrections): Corrections {
  const codes = Object.keys({ ...ours.messages, ...theirs.messages });
  const joined = codes.map((code) => [code, { ...theirs.messages[code], ...ours.messages[code] }]);
  return { messages: Object.fromEntries(joined) };
}

const FORMAT: Format<Corrections> = { ...CORRECTIONS_FORMAT, merge };

export const correctionsIn = (store: DeviceStore): Corrections => store.read(NAME, FORMAT) ?? NO_CORRECTIONS;

/** With no message, takes the correction back. */
export function keepCorrection(store: DeviceStore, code: string, key: string, message?: Message): void {
  store.update(NAME, FORMAT, (stored) => {
    const { [code]: { [key]: _, ...others } = {}, ...rest } = (stored ?? NO_CORRECTIONS).messages;
    const own = message === undefined ? others : { ...others, [key]: message };
    return { messages: Object.keys(own).length > 0 ? { ...rest, [code]: own } : rest };
  });
}

export function addCorrections(store: DeviceStore, theirs: Corrections): void {
  store.update(NAME, FORMAT, (ours) => merge(ours ?? NO_CORRECTIONS, theirs));
}

/** The attribute that gives a game these corrections, if there are any. */
export function correctionsAttribute(store: DeviceStore): { messages?: string } {
  const corrections = correctionsIn(store);
  return Object.keys(corrections.messages).length > 0 ? { messages: inlineAddress(corrections) } : {};
}

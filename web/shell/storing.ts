import { PLAYER, PLAYER_FORMAT, readRoster } from "../game/roster.ts";
import type { Phrase } from "../i18n/words.ts";
import { Database } from "../platform/storage/database.ts";
import { DeviceStore, openDatabase, type StoreNews } from "../platform/storage/device-store.ts";
import { scopeOfProfile } from "../platform/storage/entries.ts";
import { TabStore } from "../platform/storage/tab-store.ts";
import type { Host } from "./host.ts";
import { resumeOrBegin } from "./last-terms.ts";

type StoringHost = Pick<
  Host,
  | "signal"
  | "options"
  | "store"
  | "saves"
  | "session"
  | "progress"
  | "notices"
  | "dialogs"
  | "show"
  | "render"
>;

const CANNOT_SAVE: Phrase = (words) => words.say("problem.storage");

/** The store of whoever plays in this tab. A new tab begins with the profile that was chosen last. */
export async function openPlayerStore(isOn: boolean): Promise<DeviceStore> {
  if (!isOn) return new DeviceStore(new Database(), "");
  const store = new DeviceStore(await openDatabase(), "");
  const tab = new TabStore(() => true, store);
  const wanted = tab.read(PLAYER, PLAYER_FORMAT) ?? store.read(PLAYER, PLAYER_FORMAT);
  const id = readRoster(store).profiles.find((profile) => profile.id === wanted?.id)?.id ?? "";
  await store.database.load(scopeOfProfile(id));
  store.use(store.database, id);
  return store;
}

/** Says what goes wrong with the store, and takes in what other tabs do to the game on the board. */
export function followStore(host: StoringHost): void {
  const { store, saves, notices, dialogs } = host;
  let noted: string | null = null;
  const follow = (): void => {
    // Another tab may choose another player before this one is reloaded.
    if (store.database.lasts && store.profile !== null && store.profile !== noted) {
      noted = store.profile;
      saves.tab.write(PLAYER, PLAYER_FORMAT, { id: noted });
    }
    const before = saves.current;
    saves.sync();
    if (saves.current !== before) host.render();
  };
  const hear = (news: StoreNews): void => {
    if (news === "changed") follow();
    else if (news === "damaged" || news === "newer")
      notices.add(news, (words) => words.say(`problem.${news}`));
    else {
      dialogs.warn(news === "failing" ? CANNOT_SAVE : null);
      if (news === "failing") notices.add("storage", CANNOT_SAVE);
      else notices.remove("storage");
      host.render();
    }
  };
  follow();
  if (store.isFailing) hear("failing");
  for (const problem of store.reported) hear(problem);
  host.signal.addEventListener("abort", store.listen(hear));
}

/** With storage off, values last as long as the page. If it is turned on, only the progress goes to the device. */
export async function followStorageOption(
  host: Pick<Host, "signal" | "options" | "store" | "progress">,
): Promise<void> {
  const { store, progress } = host;
  if (host.options.storage === store.database.lasts) return;
  if (!host.options.storage) return store.use(new Database(), "");
  const opened = await openPlayerStore(true);
  opened.close();
  if (!host.options.storage || store.database.lasts || host.signal.aborted) return;
  const achieved = progress.export();
  store.use(opened.database, opened.profile);
  progress.import(achieved);
}

/** Puts the game away, and goes on with another profile's progress and games. */
export async function changeProfile(host: StoringHost, id: string): Promise<void> {
  const { store, saves, session } = host;
  await store.database.load(scopeOfProfile(id));
  if (host.signal.aborted) return;
  store.write(PLAYER, PLAYER_FORMAT, { id });
  if (id === store.profile) return;
  session.setHidden(true);
  saves.release();
  store.use(store.database, id);
  resumeOrBegin(host);
  host.show();
}

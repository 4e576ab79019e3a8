import type { Side } from "../../core/types.ts";
import {
  ALONE,
  loadProfiles,
  type Profile,
  ROSTER,
  ROSTER_FORMAT,
  type Roster,
  readRoster,
} from "../../game/roster.ts";
import type { Words } from "../../i18n/words.ts";
import { tidyName } from "../../platform/names.ts";
import { scopeOfProfile } from "../../platform/storage/entries.ts";
import { button, el, fill, setText } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { icon } from "../../ui/icons.ts";
import { COW_COUNT, cowPicture } from "./cows.ts";
import type { Host } from "./host.ts";
import css from "./profiles.css";

const MOST_PROFILES = 40;
const LONGEST_NICKNAME = 20;
/** The topic of the notice that a link has changed the player. */
const SWITCHED = "switched";

/** Runs once a player has been chosen. */
type Chosen = () => void;

function nameOf(words: Words, { profiles }: Roster, { id, nickname }: Profile): string {
  return (
    nickname || words.say("profiles.unnamed", { number: profiles.findIndex((one) => one.id === id) + 1 })
  );
}

function withProfile({ profiles }: Roster, profile: Profile): Roster {
  const isKnown = profiles.some(({ id }) => id === profile.id);
  return {
    profiles: isKnown
      ? profiles.map((one) => (one.id === profile.id ? profile : one))
      : [...profiles, profile],
  };
}

/** Lists, adds, changes and removes the profiles, and knows whose turn at the screen it is. */
export class Chooser {
  private shown: { readonly roster: Roster; readonly own: Profile } | null = null;
  private readonly name = el("span");
  private readonly button = button(null, () => this.list(), "profile");
  private followed = "";

  constructor(private readonly host: Host) {
    host.addStyles(css);
    this.follow();
  }

  /** Takes in the stored roster, from which another tab may have removed this very profile. */
  follow(): void {
    const { host } = this;
    const roster = readRoster(host.store);
    const followed = JSON.stringify([roster, host.store.profile]);
    if (followed === this.followed) return;
    this.followed = followed;
    const own = roster.profiles.find(({ id }) => id === host.store.profile);
    this.shown = own && (roster.profiles.length > 1 || own.nickname) ? { roster, own } : null;
    if (own) fill(this.button, cowPicture(own.cow), this.name);
    else void host.setProfile("").then(() => this.list());
    host.render();
  }

  /** Opens something as the one player who owns it, and says so. Where that is not clear, it asks who is playing. */
  async asPlayer(owns: (profile: string) => boolean, open: Chosen): Promise<void> {
    const { host } = this;
    await loadProfiles(host.store);
    const roster = readRoster(host.store);
    const [owner, ...others] = roster.profiles.filter(({ id }) => owns(id));
    if (owns(host.store.profile ?? "")) open();
    else if (!owner || others.length > 0) this.list(open);
    else {
      await host.setProfile(owner.id);
      open();
      host.notices.add(SWITCHED, (words) =>
        words.say("profiles.switched", { name: nameOf(words, roster, owner) }),
      );
    }
  }

  get playerName(): string | null {
    return this.shown && nameOf(this.host.words, this.shown.roster, this.shown.own);
  }

  /** The player's cow and name, which lead to the others. */
  badge(side: Side): Element | null {
    const { words, session } = this.host;
    if (!this.shown || side !== session.seating.side) return null;
    setText(this.name, nameOf(words, this.shown.roster, this.shown.own));
    return this.button;
  }

  list(then?: Chosen, leavesFocus = false): void {
    const { words, dialogs, store } = this.host;
    const roster = readRoster(store);
    const { profiles } = roster;
    const entries = profiles.map((profile) => {
      const entry = button([cowPicture(profile.cow), el("span", {}, nameOf(words, roster, profile))], () =>
        this.choose(profile, then),
      );
      entry.setAttribute("aria-current", String(profile.id === store.profile));
      return entry;
    });
    const add = button([icon("new"), el("span", {}, words.say("profiles.add"))], () =>
      this.edit(this.newcomer(roster), then),
    );
    const own = profiles.find(({ id }) => id === store.profile);
    dialogs.open({
      leavesFocus,
      title: words.say("profiles.ask"),
      body: [
        el("div", { class: "entries profiles" }, ...entries, profiles.length < MOST_PROFILES && add),
        el("small", {}, words.say("profiles.help", { most: MOST_PROFILES })),
      ],
      actions: [
        own
          ? { id: "edit", icon: "pencil", label: words.say("profiles.edit"), run: () => this.edit(own, then) }
          : null,
      ],
    });
  }

  private newcomer({ profiles }: Roster): Profile {
    const cows = Array.from({ length: COW_COUNT }, (_, cow) => cow);
    const cow = cows.find((free) => profiles.every((one) => one.cow !== free)) ?? profiles.length % COW_COUNT;
    return { id: Date.now().toString(36), cow, nickname: "" };
  }

  private edit(profile: Profile, then?: Chosen): void {
    const { words, dialogs, store } = this.host;
    const isKnown = readRoster(store).profiles.some(({ id }) => id === profile.id);
    let { cow } = profile;
    const cows = Array.from({ length: COW_COUNT }, (_, index) => ({
      value: String(index),
      label: String(index + 1),
      picture: cowPicture(index),
    }));
    const coats = radios(cows, String(cow), (value) => {
      cow = Number(value);
    });
    coats.classList.add("coats");
    const input = el("input", {
      type: "text",
      maxlength: LONGEST_NICKNAME,
      autocomplete: "off",
      value: profile.nickname,
    });
    const save = (): void => {
      const edited = { id: profile.id, cow, nickname: tidyName(input.value) };
      store.update(ROSTER, ROSTER_FORMAT, (stored) => withProfile(stored ?? ALONE, edited));
      this.choose(edited, then);
    };
    const form = el("form", {}, el("label", {}, words.say("profiles.nickname"), input));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      save();
    });
    dialogs.open({
      title: words.say(isKnown ? "profiles.edit" : "profiles.add"),
      body: [fieldset(words.say("profiles.cow"), coats), form],
      actions: [
        isKnown &&
          profile.id !== "" && {
            id: "remove",
            icon: "close",
            label: words.say("profiles.remove"),
            run: () => this.askToRemove(profile),
          },
        { id: "save", icon: "done", label: words.say("typed.play"), primary: true, run: save },
      ],
    });
  }

  private choose(profile: Profile, then?: Chosen): void {
    const { host } = this;
    host.dialogs.close();
    host.notices.remove(SWITCHED);
    void host.setProfile(profile.id).then(() => {
      host.announce([nameOf(host.words, readRoster(host.store), profile)]);
      then?.();
    });
  }

  private askToRemove(profile: Profile): void {
    const { words, dialogs, store } = this.host;
    const label = words.say("profiles.remove");
    const question = words.say("profiles.remove.ask", { name: nameOf(words, readRoster(store), profile) });
    dialogs.confirm(label, question, label, () => void this.remove(profile));
  }

  private async remove({ id }: Profile): Promise<void> {
    const { store } = this.host;
    await this.host.setProfile("");
    const keys = store.database.keys(scopeOfProfile(id));
    store.database.change((entries) => {
      const values = store.valuesIn(entries, null);
      values.write(ROSTER, ROSTER_FORMAT, {
        profiles: readRoster(values).profiles.filter((one) => one.id !== id),
      });
      for (const key of keys) entries.set(key, []);
    });
    this.list();
  }
}

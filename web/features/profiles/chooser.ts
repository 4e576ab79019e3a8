import type { Side } from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import { tidyName } from "../../platform/names.ts";
import { button, el, fill, setText } from "../../ui/dom.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import { icon } from "../../ui/icons.ts";
import { COW_COUNT, cowPicture } from "./cows.ts";
import type { Host } from "./host.ts";
import { LAST_PLAYER } from "./last-player.ts";
import css from "./profiles.css";
import { type Profile, ROSTER_FORMAT, type Roster, readRoster } from "./roster.ts";

const MOST_PROFILES = 40;
const LONGEST_NICKNAME = 20;

function nameOf(words: Words, { profiles }: Roster, { id, nickname }: Profile): string {
  return (
    nickname || words.say("profiles.unnamed", { number: profiles.findIndex((one) => one.id === id) + 1 })
  );
}

/** Lists, adds, changes and removes the profiles, and knows whose turn at the screen it is. */
export class Chooser {
  private shown: { readonly roster: Roster; readonly own: Profile } | null = null;
  private readonly name = el("span");
  private readonly button = button(null, () => this.list(), "profile");

  constructor(private readonly host: Host) {
    host.addStyles(css);
    addEventListener("storage", ({ key }) => void (key?.endsWith(":profiles") && this.follow()), {
      signal: host.signal,
    });
  }

  /** Takes in the stored roster, from which another tab may have removed this very profile. */
  follow(): this {
    const { host } = this;
    const roster = readRoster(host.store);
    const own =
      roster.profiles.find(({ id }) => id === host.store.profile) ?? (roster.profiles[0] as Profile);
    if (own.id !== host.store.profile) host.setProfile(own.id);
    this.shown = roster.profiles.length > 1 || own.nickname ? { roster, own } : null;
    fill(this.button, cowPicture(own.cow), this.name);
    host.render();
    return this;
  }

  /** The player's cow and name, which lead to the others. */
  badge(side: Side): Element | null {
    const { words, session } = this.host;
    if (!this.shown || side !== session.seating.side) return null;
    setText(this.name, nameOf(words, this.shown.roster, this.shown.own));
    return this.button;
  }

  list(): void {
    const { words, dialogs, store } = this.host;
    const roster = readRoster(store);
    const { profiles } = roster;
    const entries = profiles.map((profile) => {
      const entry = button([cowPicture(profile.cow), el("span", {}, nameOf(words, roster, profile))], () =>
        this.choose(profile),
      );
      entry.setAttribute("aria-current", String(profile.id === store.profile));
      return entry;
    });
    const add = button([icon("new"), el("span", {}, words.say("profiles.add"))], () =>
      this.edit(this.newcomer(roster)),
    );
    const own = profiles.find(({ id }) => id === store.profile);
    dialogs.open({
      title: words.say("profiles.ask"),
      body: [
        el("div", { class: "entries profiles" }, ...entries, profiles.length < MOST_PROFILES && add),
        el("small", {}, words.say("profiles.help", { most: MOST_PROFILES })),
      ],
      actions: [
        own
          ? { id: "edit", icon: "pencil", label: words.say("profiles.edit"), run: () => this.edit(own) }
          : null,
      ],
    });
  }

  private newcomer({ profiles }: Roster): Profile {
    const cows = Array.from({ length: COW_COUNT }, (_, cow) => cow);
    const cow = cows.find((free) => profiles.every((one) => one.cow !== free)) ?? profiles.length % COW_COUNT;
    return { id: Date.now().toString(36), cow, nickname: "" };
  }

  private edit(profile: Profile): void {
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
    const save = (): void => this.choose({ id: profile.id, cow, nickname: tidyName(input.value) });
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

  /** Goes on as this player, who may be new or changed. */
  private choose(profile: Profile): void {
    const { host } = this;
    const { profiles } = readRoster(host.store);
    const at = profiles.findIndex(({ id }) => id === profile.id);
    const all =
      at < 0 ? [...profiles, profile] : profiles.map((one, index) => (index === at ? profile : one));
    this.switchTo(all, profile.id);
    host.announce([nameOf(host.words, readRoster(host.store), profile)]);
  }

  private askToRemove(profile: Profile): void {
    const { words, dialogs, store } = this.host;
    const label = words.say("profiles.remove");
    const question = words.say("profiles.remove.ask", { name: nameOf(words, readRoster(store), profile) });
    dialogs.confirm(label, question, label, () => {
      this.switchTo(
        readRoster(store).profiles.filter(({ id }) => id !== profile.id),
        "",
      );
      store.removeProfile(profile.id);
      this.list();
    });
  }

  private switchTo(profiles: readonly Profile[], id: string): void {
    const { host } = this;
    host.store.keep("profiles", ROSTER_FORMAT, { profiles });
    host.store.keep("player", LAST_PLAYER, { id });
    host.dialogs.close();
    if (id !== host.store.profile) host.setProfile(id);
    this.follow();
  }
}

import type { Players } from "../../shell/feature.ts";
import type { Host } from "./host.ts";

/** Whose work it is. The profile that a page opens with may be the last child's, and so may the one that has handed in. */
export class Pupil {
  private readonly players: Players | undefined;
  private doubted: string | null = null;

  constructor(private readonly host: Pick<Host, "features" | "store" | "render">) {
    this.players = host.features.find((feature) => feature.players)?.players;
    this.doubt();
  }

  /** Null where there are no profiles. */
  get name(): string | null {
    return this.players?.name() ?? null;
  }

  get isKnown(): boolean {
    return this.name === null || this.host.store.profile !== this.doubted;
  }

  doubt(): void {
    this.doubted = this.host.store.profile;
    this.host.render();
  }

  ask(then: () => void, leavesFocus = false): void {
    this.players?.ask(() => {
      this.doubted = null;
      this.host.render();
      then();
    }, leavesFocus);
  }

  /** Runs `then` at once, or after asking who is playing. */
  whenKnown(then: () => void, leavesFocus = false): void {
    if (this.isKnown) then();
    else this.ask(then, leavesFocus);
  }
}

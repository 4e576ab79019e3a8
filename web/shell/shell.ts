import type { Theme } from "../platform/storage/settings.ts";
import type { Feature } from "./feature.ts";
import type { Host } from "./host.ts";
import type { Platform } from "./platform.ts";
import type { Screen } from "./screen/screen.ts";

/** What the shell's own drawing and dialogs see, beyond a feature's host. */
export interface Shell extends Host {
  readonly features: Feature[];
  readonly screen: Screen;
  readonly platform: Platform;
  readonly soundIsOn: boolean;
  readonly theme: Theme;
}

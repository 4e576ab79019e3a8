import type { CoreSource } from "../core/worker/engine.ts";
import type { Language, LoadMessages } from "../i18n/catalogue.ts";

/** How one build (the site, the script, the single file) reaches its parts. */
export interface Platform extends CoreSource {
  startRules(): Promise<void>;
  /** Hears that a download failed. The browser may have cached an error or a cut file in its place. */
  distrustCache?(): void;
  readonly languages: readonly Language[];
  readonly loadMessages: LoadMessages;
  /** The page for teachers and curators, where the build has one. */
  readonly teachersUrl?: string;
}

import type { CoreSource } from "../core/worker/engine.ts";
import type { LoadMessages } from "../i18n/catalogue.ts";

export interface Language {
  readonly code: string;
  /** The language's name in itself. */
  readonly name: string;
}

/** How one build (the site, the script, the single file) reaches its parts. */
export interface Platform extends CoreSource {
  /** Whether its parts are downloads, which an empty board should not wait for. */
  readonly downloads?: boolean;
  startRules(): Promise<void>;
  readonly languages: readonly Language[];
  readonly loadMessages: LoadMessages;
  /** The page for teachers and curators, where the build has one. */
  readonly teachersUrl?: string;
}

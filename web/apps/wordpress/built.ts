import type { Catalogue } from "../../i18n/catalogue.ts";

/** The sentences that the block editor shows. */
export const EDITOR_KEYS =
  /^(game\.name|tool\.(rules|language)|rule-set\.[\w-]+|new\.(opponent(\.human)?|level)|seat\.computer|animal\.\d+|share\.record|viewer\.play|teachers\.(choose|more|heading))$/;

export interface EditorData {
  readonly languages: readonly {
    readonly code: string;
    readonly name: string;
    readonly messages: Catalogue;
  }[];
}

import { readLanguage } from "../../scripts/build/messages.ts";
import { Words } from "../../web/i18n/words.ts";

/** Every message of a language. */
export function messagesIn(code: string) {
  return readLanguage(code).messages;
}

export function wordsIn(code: string) {
  return new Words(code, messagesIn(code));
}

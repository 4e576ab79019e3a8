export const UNREADABLE = "teachers.scorm.unreadable";

/** What the build hands to the wrapper as BUILT: the message `UNREADABLE`, by language. */
export type UnreadableTexts = Record<string, string>;

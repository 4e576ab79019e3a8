/** What the build hands to the page's script as BUILT. Paths are relative to the site's folder. */
export interface TeachersFiles {
  readonly rules: string;
  readonly engine: string;
  /** A browser's offline copy holds only the engine that it runs. */
  readonly simdEngine: string;
  /** A `Sources`, as JSON. */
  readonly sources: string;
  readonly languages: readonly { readonly code: string; readonly name: string; readonly files: string[] }[];
}

export const GAME_FILE = "morabaraba.html";
export const TEACHERS_FILE = "morabaraba-teachers.html";
export const SCORM_FILE = "morabaraba-scorm.zip";

/** The id of the element in which the one-file page carries those files, as a zip in base64. */
export const ARCHIVE_ID = "files";

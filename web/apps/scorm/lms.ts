/** The part of the SCORM 1.2 run-time that a lesson calls. Every argument and answer is a string. */
export interface Lms {
  LMSInitialize(empty: ""): string;
  LMSFinish(empty: ""): string;
  LMSCommit(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

function lmsOf(frame: Window): Lms | undefined {
  try {
    const { API } = frame as { API?: Lms };
    return API && "LMSInitialize" in API ? API : undefined;
  } catch {
    return undefined; // A frame of another origin.
  }
}

function inOrAbove(frame: Window): Lms | undefined {
  return lmsOf(frame) ?? (frame.parent === frame ? undefined : inOrAbove(frame.parent));
}

/** Looks where the standard says: up through the frames, then from the window that opened ours. */
export function findLms(): Lms | undefined {
  const opener: Window | null = window.opener ?? window.top?.opener;
  return inOrAbove(window) ?? (opener ? inOrAbove(opener) : undefined);
}

export const isInThisWindow = (lms: Lms): boolean => inOrAbove(window) === lms;

import { isInThisWindow, type Lms } from "./lms.ts";
import type { Sitting } from "./sitting.ts";

const isReloadKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  key === "F5" || ((ctrlKey || metaKey) && /^r$/i.test(key));

/**
 * Ends the sitting when the page goes, as the standard demands. A course may refuse to begin another, so the
 * sitting stays open for a reload that is seen coming. Browsers give no sign of their own Reload button.
 */
export function finishOnLeaving(sitting: Sitting, lms: Lms): void {
  let isReloading = false;
  // The key reloads the whole window, and with it a course that is in the same one.
  if (!isInThisWindow(lms)) addEventListener("keydown", (key) => (isReloading = isReloadKey(key)), true);
  addEventListener("pointerdown", () => (isReloading = false), true);
  (window as { navigation?: EventTarget }).navigation?.addEventListener("navigate", (event) => {
    isReloading = "navigationType" in event && event.navigationType === "reload";
  });
  // A phone may discard a hidden page without another word.
  document.addEventListener("visibilitychange", () => document.hidden && sitting.commit());
  addEventListener("online", () => sitting.commit());
  addEventListener("beforeunload", (event) => sitting.isFailing && event.preventDefault());
  addEventListener("pagehide", ({ persisted }) =>
    persisted || isReloading ? sitting.commit() : sitting.finish(),
  );
}

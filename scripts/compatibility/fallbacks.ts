// What the page uses although one of its oldest browsers lacks it. A key covers the features beneath it.

/** An old browser ignores these, and loses only a nicety. */
const HARMLESS = [
  ...["cursor", "resize", "size", "scrollbar-width", "overscroll-behavior", "forced-color-adjust"],
  ...["-webkit-touch-callout", "-webkit-tap-highlight-color", "break-after", "text-wrap", "font-family"],
  // Safari lacks these in a flex container only, where the start is the default.
  ...["align-content.start", "align-content.end", "place-content.start"],
].map((name) => `css.properties.${name}`);

/** Events that never come there, and rules or attributes that do nothing there. */
const NEVER_MET = [
  "css.at-rules.page",
  "css.at-rules.media.forced-colors",
  "html.global_attributes.autocapitalize",
  "html.elements.video.playsinline",
  "api.Element.wheel_event",
  "api.CanvasRenderingContext2D.imageSmoothingQuality",
  "api.HTMLCanvasElement.contextrestored_event",
  "api.Window.appinstalled_event",
  "api.Window.beforeunload_event",
];

/** The files, or folders, that check for each feature or do without it. */
const GUARDED: Readonly<Record<string, readonly string[]>> = {
  // A style tag takes their place.
  "api.Document.adoptedStyleSheets": ["web/ui/dom.ts", "web/ui/printer.ts"],
  "api.CSSStyleSheet.replaceSync": ["web/ui/dom.ts", "web/ui/printer.ts"],
  // The projector's view fills the window instead.
  "api.Element.requestFullscreen": ["web/apps/teachers/tournament/projector.tsx"],
  "api.Document.fullscreenElement": ["web/apps/teachers/tournament/projector.tsx"],
  "api.Document.exitFullscreen": ["web/apps/teachers/tournament/projector.tsx"],
  // The screen may sleep during a live game, which is picked up again when it wakes.
  "api.Navigator.wakeLock": ["web/features/live/stay-awake.ts"],
  "api.WakeLock": ["web/features/live/stay-awake.ts"],
  "api.WakeLockSentinel": ["web/features/live/stay-awake.ts"],
  // The analysis rejects with an AbortError.
  "api.AbortSignal.reason": ["web/core/game.ts"],
  // Only a Mac lacks them, and they do no more than speed up a tap.
  "api.Element.touchstart_event": ["web/board/board-view.ts", "web/shell/app.ts"],
  "api.Element.touchend_event": ["web/board/pointers.ts"],
  // Sound is tried anyway.
  "api.Navigator.userActivation": ["web/platform/sound/"],
  "api.UserActivation": ["web/platform/sound/"],
  // Escape and the Close button remain.
  "api.CloseWatcher": ["web/ui/dialogs.ts"],
  // A reload by F5 is still seen coming.
  "api.Navigation": ["web/apps/scorm/leaving.ts"],
  // Copy remains.
  "api.Navigator.share": [
    "web/features/live/invitation.ts",
    "web/features/link/",
    "web/features/library/share.ts",
  ],
  // The link goes without its picture, which can still be saved.
  "api.Navigator.canShare": ["web/features/library/share.ts"],
  // Old versions stay cached for longer.
  "api.FetchEvent.resultingClientId": ["web/apps/site/offline/"],
  // These rules only refine a layout that works without them, which old-browsers.spec.ts checks.
  "css.selectors.has": ["web/"],
  "css.at-rules.container": ["web/"],
  "css.properties.container-type": ["web/"],
};

export function hasFallback(feature: string, file: string): boolean {
  const covers = (key: string) => feature === key || feature.startsWith(`${key}.`);
  const guarded = Object.entries(GUARDED).flatMap(([key, places]) => (covers(key) ? places : []));
  return [...HARMLESS, ...NEVER_MET].some(covers) || guarded.some((place) => file.startsWith(place));
}

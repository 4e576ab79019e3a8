import { defineGameElement } from "../../elements/game/define.ts";
import { afterPaint } from "../../ui/dom.ts";
import { coreDownloads } from "./core-files.ts";
import { startOffline } from "./keep-offline.ts";
import { sitePlatform } from "./platform.ts";

// Only once the game is ready and the computer can answer, so that the offline copy competes with neither.
document.addEventListener(
  "morabaraba-ready",
  () => afterPaint(() => setTimeout(() => void coreDownloads().then(() => startOffline()))),
  { once: true },
);

defineGameElement(sitePlatform);

import { defineGameElement } from "../../elements/game/define.ts";
import { startOffline } from "../../platform/keep-offline.ts";
import { afterPaint } from "../../ui/dom.ts";
import { downloadsDone, scriptAddress } from "./downloads.ts";
import { sitePlatform } from "./platform.ts";

/** The bundler's hook for the address of a script that `import()` needs. */
declare let __webpack_get_script_filename__: (chunk: string) => string;
const pathOfChunk = __webpack_get_script_filename__;
__webpack_get_script_filename__ = (chunk) => scriptAddress(pathOfChunk(chunk));

// Only once the game is ready and the computer can answer, so that the offline copy competes with neither.
document.addEventListener(
  "morabaraba-ready",
  () => afterPaint(() => setTimeout(() => void downloadsDone().then(() => startOffline()))),
  { once: true },
);

defineGameElement(sitePlatform);

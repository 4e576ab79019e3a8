import { defineGameElement } from "../element/define.ts";
import { packedPlatform } from "./platform.ts";

// A page that pastes the snippet twice loads this script twice.
if (!customElements.get("morabaraba-game")) defineGameElement(packedPlatform);

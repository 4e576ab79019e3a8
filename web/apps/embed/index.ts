import { defineGameElement } from "../../elements/game/define.ts";
import { packedPlatform } from "./platform.ts";

export type * from "../../elements/game/public.ts";

// A framework may import this on its server, where there are no elements.
if (typeof customElements !== "undefined") defineGameElement(packedPlatform);

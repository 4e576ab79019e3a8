import { defineGameElement } from "../element/define.ts";
import { packedPlatform } from "./platform.ts";

export type * from "../element/public.ts";

// A framework may import this on its server, where there are no elements.
if (typeof customElements !== "undefined") defineGameElement(packedPlatform);

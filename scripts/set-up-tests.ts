import { setUpChromium } from "./setup/chromium.ts";
import { setUpNginx } from "./setup/nginx.ts";

/** Installs the programs that `npm test` drives. */
export default function setUpTests(): void {
  setUpChromium();
  setUpNginx();
}

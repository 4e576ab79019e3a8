import { Failure, findOnPath } from "../shell.ts";
import { installFromApt, installFromConda, useConda } from "./install.ts";

export const findFirefox = () => findOnPath("firefox-esr") ?? findOnPath("firefox");

/** What to find, and the Debian package that has it. */
const NEEDS = {
  "firefox-esr": findFirefox,
  "webkit2gtk-driver": () => findOnPath("WebKitWebDriver"),
  xvfb: () => findOnPath("xvfb-run"),
  xauth: () => findOnPath("xauth"),
};

const missingPackages = () => Object.entries(NEEDS).flatMap(([name, find]) => (find() ? [] : [name]));

export function setUpOtherBrowsers(): void {
  if (missingPackages().length > 0) installFromApt(missingPackages());
  if (missingPackages().length > 0) {
    throw new Failure(
      `These tests need Linux with Firefox and WebKitGTK. On Debian: "sudo apt-get install ${missingPackages().join(" ")}".`,
    );
  }
  if (!findOnPath("geckodriver")) useConda("geckodriver");
  if (!findOnPath("geckodriver") && !installFromConda("geckodriver", ["geckodriver"])) {
    throw new Failure('The Firefox test needs geckodriver on the PATH: "cargo install geckodriver".');
  }
}

import { existsSync } from "node:fs";
import { Failure } from "../shell.ts";
import { installFromApt } from "./install.ts";

export const WORDPRESS = "/usr/share/wordpress";
export const THEME = "/var/lib/wordpress/wp-content/themes/twentytwentythree";
export const MARIADB = "/usr/sbin/mariadbd";

const PACKAGES = "wordpress wordpress-theme-twentytwentythree mariadb-server-core php-cli php-mysql php-xml";

export function setUpWordPress(): void {
  const isThere = () => [WORDPRESS, THEME, MARIADB, "/usr/bin/php"].every((path) => existsSync(path));
  if (!isThere()) installFromApt(PACKAGES.split(" "));
  if (!isThere())
    throw new Failure(`The plugin's test needs Debian's WordPress: "sudo apt-get install ${PACKAGES}".`);
}

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { MARIADB, THEME, WORDPRESS } from "../../scripts/setup/wordpress.ts";
import { freePort } from "./free-port.ts";
import { expect } from "./test.ts";

export const PASSWORD = "only for this test";

const configuration = (url: string, socket: string) => `<?php
define('DB_HOST', 'localhost:${socket}');
define('DB_NAME', 'school');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('FS_METHOD', 'direct');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', PHP_SAPI !== 'cli');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

const installation = (socket: string) => `
(new mysqli('localhost', 'root', '', '', 0, '${socket}'))->query('CREATE DATABASE school');
define('WP_INSTALLING', true);
define('WP_DISABLE_FATAL_ERROR_HANDLER', true);
function wp_new_blog_notification() {}
require 'wp-load.php';
require 'wp-admin/includes/upgrade.php';
add_filter('pre_http_request', fn() => new WP_Error());
wp_install('Our school', 'admin', 'admin@school.test', false, '', '${PASSWORD}');
$author = wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
// Avatars and the editor's welcome would fetch pictures from other hosts.
update_option('show_avatars', 0);
update_user_meta($author, 'wp_persisted_preferences', ['core/edit-post' => ['welcomeGuide' => false]]);
`;

/** A new site in a copy of Debian's WordPress, on loopback, with the users `admin` and `author`. */
export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), "morabaraba-"));
  const [site, data, socket] = ["site", "data", "socket"].map((name) => join(folder, name));
  const address = `127.0.0.1:${await freePort()}`;
  // Debian links in libraries from its other packages.
  execFileSync("cp", ["-rL", WORDPRESS, site]);
  rmSync(join(site, "wp-content"), { recursive: true });
  for (const path of [data, join(site, "wp-content/themes"), join(site, "wp-content/plugins")])
    mkdirSync(path, { recursive: true });
  execFileSync("cp", ["-rL", THEME, join(site, "wp-content/themes")]);
  writeFileSync(join(site, "wp-config.php"), configuration(`http://${address}`, socket));

  const where = [`--datadir=${data}`, `--socket=${socket}`, `--user=${userInfo().username}`];
  const servers = [
    spawn(MARIADB, ["--no-defaults", "--skip-networking", "--skip-grant-tables", ...where], {
      stdio: "ignore",
    }),
    spawn("php", ["-d", "opcache.enable_cli=1", "-S", address, "-t", site], { stdio: "ignore" }),
  ];
  const stopped = Promise.all(servers.map((server) => once(server, "exit")));
  const close = async () => {
    for (const server of servers) server.kill("SIGKILL");
    await stopped;
    rmSync(folder, { recursive: true });
  };
  try {
    await expect.poll(() => existsSync(socket), { timeout: 60_000 }).toBe(true);
    execFileSync("php", ["-r", installation(socket)], { cwd: site, stdio: "inherit" });
  } catch (error) {
    await close();
    throw error;
  }
  return { url: `http://${address}/`, log: join(site, "wp-content/debug.log"), close };
}

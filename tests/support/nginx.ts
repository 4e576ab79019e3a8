import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findNginx } from "../../scripts/setup/nginx.ts";
import { freePort } from "./free-port.ts";
import { expect } from "./test.ts";

/** nginx with TLS in front of `target`, configured by the very lines that the docs give, less any `leftOut`. */
export async function startNginx(target: string, leftOut: RegExp | "" = "") {
  const folder = mkdtempSync(join(tmpdir(), "morabaraba-"));
  const port = await freePort();
  const [, documented] = /```nginx\n([^`]+)```/.exec(readFileSync("docs/sites/server.md", "utf8"));
  const certify = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=school.test";
  execFileSync("openssl", `${certify} -keyout key -out certificate`.split(" "), {
    cwd: folder,
    stdio: "ignore",
  });
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid pid; events {}
     http { access_log off; ${temporary.join(" ")}
       server { listen 127.0.0.1:${port} ssl; ssl_certificate certificate; ssl_certificate_key key;
         ${documented.replace("http://127.0.0.1:8080/", target).replace(leftOut, "")} } }`,
  );
  const nginx = spawn(findNginx(), ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "inherit" });
  await expect.poll(() => existsSync(join(folder, "pid"))).toBe(true);
  return {
    url: `https://school.test:${port}/morabaraba/`,
    async close() {
      if (nginx.kill("SIGKILL")) await once(nginx, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}

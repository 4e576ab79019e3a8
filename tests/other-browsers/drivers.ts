import { spawn } from "node:child_process";
import { Builder, type WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findFirefox } from "../../scripts/setup/other-browsers.ts";
import { findOnPath } from "../../scripts/shell.ts";

export interface Browser {
  driver: WebDriver;
  close(): Promise<void>;
}

export async function startFirefox(): Promise<Browser> {
  // With both paths given, Selenium downloads nothing.
  const options = new firefox.Options().setBinary(findFirefox()).addArguments("--headless");
  const service = new firefox.ServiceBuilder(findOnPath("geckodriver")).build();
  const driver = await firefox.Driver.createSession(options, service);
  return { driver, close: () => driver.quit() };
}

export async function startWebKit(): Promise<Browser> {
  const port = await findFreePort("127.0.0.1");
  const server = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  try {
    await waitForServer(url, 30_000);
    const capabilities = { browserName: "MiniBrowser" };
    const driver = await new Builder().usingServer(url).withCapabilities(capabilities).build();
    return { driver, close: () => driver.quit().finally(() => server.kill()) };
  } catch (error) {
    server.kill();
    throw error;
  }
}

// Starts WebKit and Firefox. Playwright can drive only its own builds of them, so this is WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { env } from "node:process";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** WebKitGTK has no headless mode. */
async function startScreen(start) {
  const screen = await start("Xvfb", "-displayfd 1 -nolisten tcp -screen 0 1280x1024x24".split(" "));
  const [number] = await once(screen.stdout, "data");
  return `:${number.toString().trim()}`;
}

export const ENGINES = {
  async webkit(start, port) {
    await start("WebKitWebDriver", [`--port=${port}`], { DISPLAY: await startScreen(start) });
    return { browserName: "MiniBrowser" };
  },
  async firefox(start, port) {
    // `cargo xtask` finds both programs.
    await start(env.LUDO_GECKODRIVER ?? "geckodriver", [`--port=${port}`, "--websocket-port=0"]);
    return { browserName: "firefox", "moz:firefoxOptions": { binary: env.LUDO_FIREFOX, args: ["-headless"] } };
  },
};

/** Gives a browser with a home folder of its own. `after` is handed what ends it. */
export async function startBrowser(engine, after) {
  const home = mkdtempSync(join(tmpdir(), "ludo-"));
  const children = [];
  let browser;
  after(async () => {
    await browser?.quit().catch(() => {});
    children.reverse().forEach((child) => child.kill());
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  async function start(program, args, more) {
    const child = spawn(program, args, { env: { PATH: env.PATH, HOME: home, ...more }, stdio: ["ignore", "pipe", "ignore"] });
    children.push(child);
    await once(child, "spawn");
    child.stdout.resume().unref();
    return child;
  }

  const port = await findFreePort("127.0.0.1");
  const capabilities = await ENGINES[engine](start, port);
  const server = `http://127.0.0.1:${port}`;
  await waitForServer(server, 60_000);
  browser = await new Builder().disableEnvironmentOverrides().usingServer(server).withCapabilities(capabilities).build();
  return browser;
}

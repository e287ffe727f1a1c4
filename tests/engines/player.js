import { mkdirSync, writeFileSync } from "node:fs";
import { By, Key, until } from "selenium-webdriver";

const SCREENSHOTS = new URL("screenshots/", import.meta.url);
const PATIENCE_MS = 60_000;

/** The app as a player meets it, through the stable handles and keys alone. */
export class Player {
  constructor(engine, browser, url) {
    this.engine = engine;
    this.browser = browser;
    this.url = url;
  }

  async open(fragment = "") {
    await this.browser.get("about:blank");
    await this.browser.get(this.url + fragment);
  }

  /** Opens the first screen, with these settings stored. */
  async openWith(settings) {
    await this.open();
    await this.find('[data-testid="start"]');
    await this.browser.executeScript((json) => localStorage.setItem("ludo.settings", json), JSON.stringify(settings));
    await this.open();
  }

  until(condition, what) {
    return this.browser.wait(condition, PATIENCE_MS, what, 20);
  }

  find(selector) {
    return this.until(until.elementLocated(By.css(selector)));
  }

  /** Clicks at the middle of an element until it is gone, since the app drops a tap that comes too soon. */
  async tapAway(selector) {
    await this.find(selector);
    await this.until(async () => {
      const middle = await this.browser.executeScript((selector) => {
        const element = document.querySelector(selector);
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
      }, selector);
      if (middle) await this.browser.actions().move({ ...middle, duration: 0 }).click().pause(850).perform();
      return !middle;
    }, `${selector} does not answer`);
  }

  press(testId) {
    return this.tapAway(`[data-testid="${testId}"]`);
  }

  /** Waits until the game wants something of a person or is over, and gives the board's handles. */
  settled() {
    const read = () => {
      const { phase, position, roll } = document.querySelector("[data-phase]")?.dataset ?? {};
      return phase && phase !== "busy" ? { phase, position, roll } : null;
    };
    return this.until(() => this.browser.executeScript(read), "the board does not settle");
  }

  /** Space rolls, and 1 picks the first move. Another key comes first, or quick presses would be drumming. */
  async playUntil(wanted) {
    for (;;) {
      const board = await this.settled();
      if (board.phase === wanted) return board;
      if (board.phase === "over") throw new Error(`the game ended before a ${wanted}`);
      await this.browser.actions().sendKeys("x", board.phase === "roll" ? Key.SPACE : "1").perform();
    }
  }

  async screenshot(name) {
    const stillness = () =>
      document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations === Infinity);
    await this.until(() => this.browser.executeScript(stillness), "the screen does not come to rest");
    // WebKit hands over the last frame that it painted, however old.
    await this.browser.executeAsyncScript((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done, 300))));
    mkdirSync(SCREENSHOTS, { recursive: true });
    writeFileSync(new URL(`${this.engine}-${name}.png`, SCREENSHOTS), await this.browser.takeScreenshot(), "base64");
  }
}

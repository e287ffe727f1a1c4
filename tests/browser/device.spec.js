// What the page asks of the device: the screen's lock, the bars' colour and saving a file on Android.
import { table } from "./support/ludo.js";
import { expect, test } from "./support/test.js";

const MINUTE = 60_000;

/** Stands in for the lock, and returns how many are held. */
async function countLocks(page) {
  await page.addInitScript(() => {
    window.locks = 0;
    if (navigator.wakeLock) navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await page.clock.install();
  return () => page.evaluate(() => window.locks);
}

/** Stands in for Android's activity, and returns the last call of one of its functions. */
async function actAsAndroid(page) {
  await page.addInitScript(() => {
    window.calls = {};
    window.ludoHost = new Proxy({}, { get: (_, name) => (...values) => Boolean((window.calls[name] = values)) });
  });
  return (name) => page.evaluate((name) => window.calls[name], name);
}

test("a game that is left open rests after ten minutes, until the next tap", async ({ ludo, page }) => {
  const locks = await countLocks(page);
  const moving = () => page.evaluate(() => document.getAnimations().filter((it) => it.playState === "running").length);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await ludo.start(table("h-h-"));
  await expect.poll(locks).toBe(1);
  await page.clock.fastForward(9 * MINUTE);
  expect(await locks()).toBe(1);
  await expect.poll(moving).toBeGreaterThan(0);
  await page.clock.fastForward(1.1 * MINUTE);
  await expect.poll(locks).toBe(0);
  expect(await moving()).toBe(0);
  await page.mouse.click(1, 1);
  await expect.poll(locks).toBe(1);
  expect(await moving()).toBeGreaterThan(0);
});

test("bots that play by themselves keep the screen on", async ({ ludo, page }) => {
  const locks = await countLocks(page);
  const games = () => page.evaluate(() => JSON.stringify({ ...localStorage }));
  await ludo.start(table("nnnn"), { pace: "brisk" });
  await expect.poll(locks).toBe(1);
  const held = await page.evaluateHandle(() => navigator.wakeLock.request);
  await page.evaluate((request) => (navigator.wakeLock.request = () => ((window.wasTakenAgain = true), request())), held);
  for (let wait = 0; wait < 2; wait++) {
    await page.clock.fastForward(6 * MINUTE);
    const before = await games();
    await expect.poll(games, { timeout: 15_000 }).not.toBe(before);
  }
  expect(await page.evaluate(() => [window.locks, window.wasTakenAgain])).toEqual([1, undefined]);
});

test("the system's bars follow the chosen table, and the device until one is chosen", async ({ ludo, page }) => {
  const lastCall = await actAsAndroid(page);
  const colours = () => page.locator("[name=theme-color]").evaluateAll((all) => all.map((it) => it.content));
  await ludo.open();
  await expect.poll(() => lastCall("paintBars")).toEqual([11, 52, 57, false]);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => lastCall("paintBars")).toEqual([12, 14, 32, false]);
  await ludo.menu("settings");
  await page.getByRole("button", { name: "Daylight" }).click();
  await expect.poll(() => lastCall("paintBars")).toEqual([191, 226, 239, true]);
  expect(await colours()).toEqual(["rgb(191, 226, 239)", "rgb(191, 226, 239)"]);
});

test("Android is handed a backup to save, which can be restored", async ({ ludo, page }) => {
  const lastCall = await actAsAndroid(page);
  await ludo.start(table("h-h-", { names: { red: "น้องมิว" } }));
  await ludo.open();
  await ludo.menu("past-games");
  await ludo.press("backup");
  await expect.poll(() => lastCall("saveFile")).toEqual([expect.stringMatching(/^ludo-backup-.*json$/), "application/json", expect.any(String)]);
  const [name, mimeType, base64] = await lastCall("saveFile");
  await page.evaluate(() => localStorage.clear());
  await ludo.open();
  await ludo.menu("past-games");
  await expect(page.locator("[data-game]")).toHaveCount(0);
  await page.getByTestId("restore").setInputFiles({ name, mimeType, buffer: Buffer.from(base64, "base64") });
  await expect(page.locator("[data-game]")).toHaveCount(1);
});

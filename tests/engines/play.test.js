// The release bundle in WebKit and Firefox. The thorough suite is Chromium's, in tests/browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { release, startHost } from "../browser/support/host.js";
import { table } from "../browser/support/ludo.js";
import { SHARED_LINK } from "../browser/support/saved.js";
import { ENGINES, startBrowser } from "./drivers.js";
import { Player } from "./player.js";

const QUICK_GAME = { pace: "instant", plays_forced_moves: false, setup: table("h-x-", { rules: "head-start=2 to-win=1" }) };

const STORIES = {
  async "a game is started, resumed after a reload at the same roll, and played to a winner"(player) {
    await player.openWith(QUICK_GAME);
    await player.find('[data-testid="start"]');
    await player.screenshot("first-screen");
    await player.press("start");
    const waiting = await player.playUntil("pick");

    await player.browser.navigate().refresh();
    await player.press("resume");
    assert.deepEqual(await player.settled(), waiting);
    await player.screenshot("pick");

    assert.match((await player.playUntil("over")).position, /56/);
    await player.find('[data-testid="rematch"]');
    await player.screenshot("winner");
  },

  async "the die and a piece answer the pointer, on a practice board in Thai"(player) {
    await player.open("#position=x,x,3,20/-/x,x,x,33/-_r_0&seats=h-h-&dice=4&pace=brisk&lang=th");
    await player.tapAway('[data-testid="roll"]:enabled');
    await player.find('[data-piece="r:20"][data-movable]');
    await player.screenshot("practice");
    await player.tapAway('[data-piece="r:3"][data-movable]');
    assert.equal((await player.settled()).position, "x,x,7,20/-/x,x,x,x/- r 0");
  },

  async "a shared link opens its game"(player) {
    await player.open(SHARED_LINK);
    await player.find('[data-place="r:1"]');
    await player.press("review");
    const board = await player.find("[data-position]");
    // The link's game seats everyone but Blue.
    assert.match(await board.getAttribute("data-position"), /^([^-/]+\/){3}- /);
    await player.screenshot("shared");
  },

  async "the program is downloaded once"(player, host) {
    const asked = [];
    // Without a worker, nothing else has a reason to ask.
    host.files = { get: (path) => (asked.push(path), path === "sw.js" ? undefined : release.get(path)) };
    await player.open();
    await player.find('[data-testid="start"]');
    const isProgram = (path) => path.endsWith(".wasm");
    const loaded = await player.browser.executeScript(() => performance.getEntriesByType("resource").map(({ name }) => name));
    assert.deepEqual([asked.filter(isProgram).length, loaded.filter(isProgram).length], [1, 1]);
  },

  async "after one visit a game starts with the server gone"(player, host) {
    // WebKit puts off installing until a later visit if the page is left just as it begins.
    await player.open();
    const isKept = async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated";
    await player.until(() => player.browser.executeScript(isKept), "the app is not kept offline");
    host.stop();
    await player.openWith(QUICK_GAME);
    // The HTTP cache could have served the page too.
    assert.ok(await player.browser.executeScript(() => Boolean(navigator.serviceWorker.controller)));
    await player.press("start");
    await player.playUntil("pick");
  },
};

for (const engine of Object.keys(ENGINES)) {
  test(engine, { timeout: 600_000 }, async (suite) => {
    const browser = await startBrowser(engine, (end) => suite.after(end));
    await browser.manage().window().setRect({ width: 500, height: 950 });
    for (const [title, story] of Object.entries(STORIES)) {
      await suite.test(title, async (context) => {
        // Each host has a port of its own, and so its own storage and caches.
        const host = await startHost();
        context.after(() => host.stop());
        await story(new Player(engine, browser, host.url), host);
      });
    }
  });
}

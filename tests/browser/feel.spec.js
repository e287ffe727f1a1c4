import { table } from "./support/ludo.js";
import { expect, expectPhase, expectPosition, expectStandstill, test } from "./support/test.js";

/** Plays a capture, a blockade and a win, and gives the names and properties of all that moved. */
async function animations(ludo) {
  await ludo.practise("1,5,9,53/-/x,x,x,30/- r 0", { seats: "h-h-", dice: 3413, pace: "brisk", rules: "to-win:1" });
  await ludo.page.evaluate(() => {
    window.seen = {};
    const note = ({ target }) => target.getAnimations().forEach((it) => (window.seen[it.animationName ?? "walk"] = it.effect.getKeyframes()));
    for (const start of ["animationstart", "transitionrun"]) addEventListener(start, note, true);
  });
  for (const from of [1, 5]) {
    await ludo.roll();
    await ludo.move(from);
  }
  await ludo.roll();
  await ludo.roll();
  await ludo.move(53);
  await ludo.press("rematch");
  const seen = await ludo.page.evaluate(() => window.seen);
  const keys = new Set(Object.values(seen).flat().flatMap(Object.keys));
  for (const timing of ["offset", "computedOffset", "easing", "composite"]) keys.delete(timing);
  return { names: Object.keys(seen), properties: [...keys].sort() };
}

test("things tumble, hop, fly and sparkle, by transform and opacity alone", async ({ ludo }) => {
  const { names, properties } = await animations(ludo);
  expect(names).toEqual(expect.arrayContaining(["tumble", "hop-odd", "fly", "jolt", "clunk", "spark", "fall"]));
  expect(properties).toEqual(["opacity", "transform"]);
});

test("with reduced motion nothing moves", async ({ ludo, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect((await animations(ludo)).properties).not.toContain("transform");
});

test("sound and vibration each have a switch", async ({ ludo, page }) => {
  await page.addInitScript(() => {
    window.cues = new Set();
    OscillatorNode.prototype.start = () => window.cues.add("sound");
    OscillatorNode.prototype.stop = () => {};
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    navigator.vibrate = () => window.cues.add("vibration");
  });
  const cuesOfARoll = async () => {
    await page.evaluate(() => window.cues.clear());
    await ludo.roll();
    return page.evaluate(() => [...window.cues].sort());
  };
  await ludo.practise("x,x,x,1/-/x,x,x,1/- r 0", { seats: "h-h-", dice: 111, pace: "brisk" });
  expect(await cuesOfARoll()).toEqual(["sound", "vibration"]);
  for (const [name, left] of [["Sound", ["vibration"]], ["Vibration", []]]) {
    await ludo.menu("settings");
    await ludo.toggle(name);
    await ludo.press("close");
    expect(await cuesOfARoll()).toEqual(left);
  }
});

test("a device that cannot vibrate has no switch for it", async ({ ludo, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
    delete Navigator.prototype.vibrate;
  });
  await ludo.open();
  await ludo.menu("settings");
  await expect(page.getByRole("switch", { name: /Sound|Vibration/ })).toHaveText(["Sound"]);
});

test("a tap wakes audio that was stopped, and the game never waits for it", async ({ ludo, page }) => {
  await page.addInitScript(() => {
    window.wakings = 0;
    window.AudioContext = class {
      state = "interrupted";
      resume = () => new Promise(() => window.wakings++);
    };
  });
  await ludo.practise("x,x,x,1/-/x,x,x,1/- r 0", { seats: "h-h-", dice: 12, pace: "brisk" });
  await ludo.roll();
  await ludo.roll();
  await expectPosition(ludo, "x,x,x,2/-/x,x,x,3/- r 0");
  expect(await page.evaluate(() => window.wakings)).toBe(2);
});

test("the menu pauses the bots until play goes on", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.start(table("nnnn"), { pace: "brisk" });
  await ludo.press("menu");
  await expectStandstill(ludo);
  const { length } = await ludo.letters();
  await ludo.press("unpause");
  await expect.poll(async () => (await ludo.letters()).length).toBeGreaterThan(length);
});

test("after a while the die beckons", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,1/-/x,x,x,1/- r 0", { seats: "h-h-" });
  await expect(page.locator(".hand")).toHaveCSS("opacity", "0");
  await expect(page.locator(".hand")).toHaveCSS("opacity", "1");
});

test("the table is Felt, or Night on a dark device, until one is chosen", async ({ ludo, page }) => {
  const cloth = () => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--cloth"));
  await ludo.open();
  const felt = await cloth();
  await page.emulateMedia({ colorScheme: "dark" });
  const night = await cloth();
  await ludo.menu("settings");
  const chosen = [];
  for (const name of ["Green", "Night", "Daylight"]) {
    await ludo.choose("Background", name);
    chosen.push(await cloth());
  }
  await ludo.open();
  expect([felt, night, await cloth()]).toEqual(chosen);
  expect(new Set(chosen).size).toBe(3);
});

test("the list of what happened has the newest first", async ({ ludo }) => {
  await ludo.practise("x,x,x,5/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 32 });
  await ludo.roll();
  await ludo.menu("history");
  await expect(ludo.dialog.locator(".log p")).toHaveText([/Zap rolled 2. It takes a 6/, "Red rolled 3 and reached a star."]);
});

test("in mid-game a person is renamed, steps out and comes back, and that is saved", async ({ ludo, page }) => {
  const atRed = async (testId) => {
    await ludo.menu("players");
    await ludo.pressAt("red", testId);
    await ludo.press("unpause");
  };
  await ludo.start(table("h-h-"));
  await ludo.setSeat("red", { name: "Mia" });
  await atRed("leave");
  await expect(ludo.log).toContainText("Mia’s bot rolled");
  await expect(ludo.headline).toHaveText("Yellow, your roll!");
  await atRed("come-back");
  await ludo.resume();
  await expect(ludo.log).toContainText("Mia’s bot rolled");
  await expect(page.locator('[data-seat="red"] .name')).toHaveText("Mia");
  await expect(ludo.seat("red")).toHaveAccessibleName(/^Mia, Person/);
  await expectPhase(ludo, "roll");
});

test("the screen is kept on during a game, and no longer", async ({ ludo, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    if (navigator.wakeLock) navigator.wakeLock.request = async () => (window.locks++, { release: () => window.locks-- });
  });
  await ludo.practise("55,56,56,56/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 1 });
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await ludo.roll();
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
});

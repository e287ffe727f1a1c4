// Somebody touches anything at any moment. The fixture fails the test on a panic or a missing text.
import { QUICK, table } from "./support/ludo.js";
import { saved } from "./support/saved.js";
import { expect, seeded, test } from "./support/test.js";

const TOUCHES = 120;
const TABLES = [
  ["brisk", table("hnxe", { rules: "head-start=3" })],
  ["brisk", table("hh-n", { rules: QUICK, real_die: true })],
  ["instant", table("hxnh", { rules: QUICK })],
  ["instant", table("nnen", { rules: QUICK })],
];

/** Runs in the page. Mostly it aims at what is due, so that games also end. Deleting a game is left out. */
function aim([which, isDue, across, down]) {
  const at = (box) => [box.x + box.width * across, box.y + box.height * down];
  const isHit = (it) => !it.disabled && it.contains(document.elementFromPoint(...at(it.getBoundingClientRect())));
  const find = (selector) => [...document.querySelectorAll(selector)].filter(isHit);
  const plays = find(".game [data-testid=roll], .game .choices button");
  const due = isDue ? [...plays, ...find("[data-testid=start], [data-testid=close]")] : [];
  const all = due.length > 0 ? due : find("#main button:not([data-testid=delete])");
  const target = all[Math.floor(which * all.length)];
  const isSaved = !document.querySelector(".ribbon, .trying");
  return target && { point: at(target.getBoundingClientRect()), mustSave: isSaved && plays.includes(target) };
}

/** Says whether a touch that should have played did nothing. One within 0.8 s of the last may be dropped. */
async function touchAnything(ludo, random) {
  if (random() < 0.05) return ludo.page.evaluate(() => void window.ludoBack());
  const isQuick = random() < 0.7;
  await ludo.timeTapsTruly(isQuick);
  const target = await ludo.page.evaluate(aim, [random(), random() < 0.66, 0.15 + 0.7 * random(), 0.15 + 0.7 * random()]);
  if (!target) return false;
  const before = JSON.stringify(await ludo.storage());
  await ludo.page.touchscreen.tap(...target.point);
  return target.mustSave && !isQuick && JSON.stringify(await ludo.storage()) === before;
}

test.use({ hasTouch: true });

TABLES.forEach(([pace, setup], index) => {
  test(`${TOUCHES} touches at random break nothing and lose no game, at table ${index + 1}`, async ({ ludo, page }) => {
    await ludo.openOn({ "ludo.game": saved("game-v1.json"), "ludo.settings": JSON.stringify({ pace, setup }) });
    const [monday, random, ignored] = [await ludo.gameKey(), seeded(7_000_003 * (index + 1)), []];
    await ludo.press("start");
    for (let touch = 0; touch < TOUCHES; touch++) ignored.push(await touchAnything(ludo, random));
    expect(ignored).not.toContain(true);
    await expect(page.locator("html")).not.toHaveAttribute("data-fault");
    await ludo.open();
    await expect(page.getByTestId("start")).toBeVisible();
    expect(await ludo.stored(monday)).toContain("Bee");
    expect(Object.keys(await ludo.storage()).filter((key) => key.includes("damaged"))).toEqual([]);
  });
});

// Somebody presses anything at any moment. The fixture fails the test on a panic or a missing text.
import { table } from "./support/ludo.js";
import { expect, test } from "./support/test.js";

const QUICK = "finish=any head-start=2 to-win=1";
const TABLES = [
  ["brisk", table("hnxe", { rules: "head-start=3" })],
  ["brisk", table("hh-n", { rules: QUICK, real_die: true })],
  ["instant", table("hxnh", { rules: QUICK })],
  ["instant", table("nnen", { rules: QUICK })],
];

/** Runs in the page. Mostly it plays, so that games also end. Gives the rolls and moves that did nothing. */
async function pressAnything([seed, presses]) {
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const find = (selector) => [...document.querySelectorAll(selector)].filter((it) => !it.disabled && !it.closest("[inert]"));
  const ignored = [];
  for (let press = 0; press < presses; press++) {
    const due = below(3) > 0 ? find(".game [data-testid=roll], .choices button, [data-testid=start], [data-testid=close]") : [];
    const buttons = due.length > 0 ? due : find("#main button:not(.piece), #main .movable .piece");
    const button = below(20) === 0 ? { click: window.ludoBack } : buttons[below(Math.max(1, buttons.length))];
    const isPractice = document.querySelector(".ribbon:not(.warning)");
    const mustSave = !isPractice && find(".game [data-testid=roll], .game .choices button").includes(button);
    const before = localStorage.getItem("ludo.game");
    button?.click();
    if (mustSave && localStorage.getItem("ludo.game") === before) ignored.push(`${press}: ${button.ariaLabel}`);
    await new Promise((resolve) => setTimeout(resolve, [0, 4, 15, 40][below(4)]));
  }
  return ignored;
}

TABLES.forEach(([pace, setup], index) => {
  test(`400 presses at random break nothing, at table ${index + 1}`, async ({ ludo, page }) => {
    await ludo.start(setup, { pace });
    expect(await page.evaluate(pressAnything, [7_000_003 * (index + 1), 400])).toEqual([]);
    await expect(page.locator("html")).not.toHaveAttribute("data-fault");
    await ludo.open();
    await expect(page.getByTestId("start")).toBeVisible();
    expect(Object.keys(await ludo.storage()).filter((key) => key.includes("damaged"))).toEqual([]);
  });
});

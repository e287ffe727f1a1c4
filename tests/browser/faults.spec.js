// Faults that other Ludo apps have shipped.
import { middleOf, middleOfBox } from "./support/geometry.js";
import { table } from "./support/ludo.js";
import { expect, expectPosition, expectStandstill, test } from "./support/test.js";

/** A position in which a roll of one brings a piece onto an opponent on `square`. */
function stepOnto(square) {
  const victim = Math.floor(square / 13);
  const mover = (victim + 3) % 4;
  const places = { [victim]: square % 13, [mover]: (square % 13) + 12 };
  const pieces = [0, 1, 2, 3].map((colour) => `x,x,x,${places[colour] ?? "x"}`);
  return { position: `${pieces.join("/")} ${"rgyb"[mover]} 0`, victim: `${"rgyb"[victim]}:${places[victim]}` };
}

test("the stars are drawn on the eight squares where nothing is captured", async ({ ludo, page }) => {
  const squares = [];
  await ludo.open();
  for (let square = 0; square < 52; square++) {
    const { position, victim } = stepOnto(square);
    const link = `position=${position.replaceAll(" ", "_")}&seats=hhhh&dice=1&pace=instant`;
    await page.evaluate((link) => (location.hash = link), link);
    await expectPosition(ludo, position);
    const [x, y] = await middleOf(ludo.piece(victim));
    const stars = await page.locator("[data-star]").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
    await ludo.tap(ludo.die);
    await expect(ludo.log).toContainText("rolled 1 and");
    squares.push({
      square,
      hasStar: stars.map(middleOfBox).some((star) => Math.hypot(star[0] - x, star[1] - y) < 10),
      isSafe: await ludo.piece(victim).isVisible(),
    });
  }
  const safe = [0, 8, 13, 21, 26, 34, 39, 47];
  expect(squares.filter((it) => it.hasStar).map((it) => it.square)).toEqual(safe);
  expect(squares.filter((it) => it.isSafe).map((it) => it.square)).toEqual(safe);
  await expect(page.locator("[data-star]")).toHaveCount(8);
});

test("no timer or bot of the last game acts in the next", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.start(table("nnnn", { rules: "head-start=4" }), { pace: "calm" });
  await expect(page.locator(".moving")).toBeVisible();
  await ludo.menu("new-game");
  await ludo.setSeat("red", { player: "person" });
  await ludo.press("start");
  await expectStandstill(ludo);
  await expectPosition(ludo, "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 r 0");
  expect(await ludo.letters()).toBe("");
});

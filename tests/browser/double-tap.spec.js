// A second tap is dropped if what is under it has changed, and drumming answers nothing.
import { middleOf } from "./support/geometry.js";
import { table } from "./support/ludo.js";
import { OLD_STORAGE, SHORT_LINK } from "./support/saved.js";
import { expect, expectPhase, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const POINTERS = {
  finger: (page, point) => page.touchscreen.tap(...point),
  mouse: (page, point) => page.mouse.click(...point),
};

const face = (page, roll) => page.locator(`[data-face="${roll}"]`);

for (const [pointer, press] of Object.entries(POINTERS)) {
  test.describe(`with a ${pointer}`, () => {
    /** The second tap comes once `uncovered` is there, and 200 ms after the first by its time stamp. */
    async function tapTwice(ludo, target, uncovered) {
      const point = await middleOf(target);
      await press(ludo.page, point);
      await expect(uncovered).toBeVisible();
      await ludo.setTapGap(200);
      await press(ludo.page, point);
      await ludo.setTapGap(900);
      return () => press(ludo.page, point);
    }

    test("a double tap on a face enters it for one player, and a later tap for the next", async ({ ludo, page }) => {
      await ludo.start(table("h-h-", { real_die: true }));
      const tapLater = await tapTwice(ludo, face(page, 3), page.locator('[data-position$="y 0"][data-phase=roll]'));
      expect(await ludo.letters()).toHaveLength(1);
      await tapLater();
      await expect.poll(() => ludo.letters()).toHaveLength(2);
    });

    test("a double tap on a face chooses no move, and one on a move enters no roll", async ({ ludo, page }) => {
      await ludo.start(table("h-h-", { real_die: true, rules: "head-start=1" }));
      await tapTwice(ludo, face(page, 3), page.locator("[data-move]"));
      expect(await ludo.letters()).toHaveLength(1);
      await ludo.setTapGap(1000);
      await tapTwice(ludo, page.locator("[data-move]"), face(page, 3));
      expect(await ludo.letters()).toHaveLength(2);
    });

    test("a double tap that closes a sheet over the tray does not roll, and a later tap does", async ({ ludo, page }) => {
      await ludo.start(table("h-h-"));
      await ludo.menu("history");
      const [close, tray] = [await page.getByTestId("close").boundingBox(), await ludo.die.boundingBox()];
      expect(close.y).toBeGreaterThan(tray.y);
      const tapLater = await tapTwice(ludo, page.getByTestId("close"), page.locator("[data-phase=roll]"));
      expect(await ludo.letters()).toHaveLength(0);
      await tapLater();
      await expect.poll(() => ludo.rolls()).toBe(1);
    });

    test("a double tap on Yes, delete deletes one game", async ({ ludo, page }) => {
      await ludo.openOn(OLD_STORAGE);
      await ludo.menu("past-games");
      await page.getByTestId("delete").first().click();
      await tapTwice(ludo, page.getByTestId("confirm"), page.locator("main:not([inert])"));
      await expect(page.locator("[data-game]")).toHaveCount(2);
      await expect(ludo.dialog).toBeHidden();
    });

    test("quick taps on what has not changed all count", async ({ ludo, page }) => {
      await ludo.review(SHORT_LINK);
      await page.locator(".chart polyline").first().waitFor();
      await ludo.setTapGap(100);
      const point = await middleOf(page.getByTestId("review-next"));
      for (let tap = 0; tap < 3; tap++) {
        await press(page, point);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await expect(page.getByRole("slider")).toHaveValue("3");
    });
  });
}

test("a held or repeated Space does not play through a handover", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 12 });
  await expectPhase(ludo, "roll");
  await ludo.setTapGap(200);
  for (const press of ["down", "down", "down", "up", "press", "press", "press", "press"]) await page.keyboard[press]("Space");
  await expect(ludo.board).toHaveAttribute("data-roll", "1");
  await ludo.setTapGap(900);
  await page.keyboard.press("Space");
  await expect(ludo.board).toHaveAttribute("data-roll", "2");
});

test("four real taps a second roll once, pick nothing, and make the cards pulse", async ({ ludo, page }) => {
  await ludo.practise("x,x,2,30/-/x,x,5,9/- r 0", { seats: "h-h-", dice: 434, pace: "brisk" });
  await ludo.setTapGap(250);
  const point = await middleOf(ludo.die);
  for (let tap = 0; tap < 12; tap++) {
    await page.touchscreen.tap(point[0] - 60, point[1] + 30);
    await page.evaluate(() => new Promise((done) => setTimeout(done, 150)));
  }
  await expect(page.getByTestId("tray")).toHaveClass(/pulse/);
  await expectPhase(ludo, "pick");
  await ludo.cards.first().evaluate((card) => card.click());
  await expect(ludo.board).toHaveAttribute("data-position", /y 0$/);
});

test("the pad of two real dice stays where it is until the throw is whole", async ({ ludo, page }) => {
  await ludo.start(table("h-h-", { real_die: true, rules: "dice=two" }), { pace: "brisk" });
  await ludo.setTapGap(500);
  const [six, two] = [await middleOf(face(page, 6)), await middleOf(face(page, 2))];
  await page.touchscreen.tap(...six);
  await expect(page.getByTestId("correct-roll")).toBeVisible();
  expect(await middleOf(face(page, 2))).toEqual(two);
  await page.touchscreen.tap(...two);
  await expectPhase(ludo, "pick");
  await expect(page.locator("[data-die]")).toHaveCount(2);
});

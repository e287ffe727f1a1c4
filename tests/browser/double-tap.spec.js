// The first half of a double tap can uncover a control, which the second half must not press.
import { middleOf } from "./support/geometry.js";
import { table } from "./support/ludo.js";
import { expect, expectPhase, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const POINTERS = {
  finger: (page, [x, y]) => page.touchscreen.tap(x, y),
  async mouse(page, [x, y], clickCount) {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
};

async function rollThenPause(ludo) {
  await ludo.start(table("h-n-", { rules: "head-start=2", real_die: true }));
  await ludo.page.locator('[data-face="3"]').click();
  await ludo.page.clock.runFor(1_000);
  await expectPhase(ludo, "pick");
  const targets = { button: await middleOf(ludo.page.locator("[data-move]").first()), piece: await middleOf(ludo.movable.first()) };
  await ludo.press("pause");
  return targets;
}

for (const [pointer, press] of Object.entries(POINTERS)) {
  test.describe(`with a ${pointer}`, () => {
    test.beforeEach(({ page }) => page.clock.install());

    /** Stops the clock, so that a slow machine still taps twice in quick succession. */
    async function tapTwice(ludo, point, uncovered) {
      const { page } = ludo;
      await ludo.stopClock();
      for (const count of [1, 2]) {
        await press(page, point, count);
        await page.clock.runFor(150);
        await expect(uncovered).toBeVisible();
      }
    }

    async function tapLater(page, point) {
      await page.clock.runFor(500);
      await press(page, point, 1);
      await page.clock.runFor(150);
    }

    for (const target of ["button", "piece"]) {
      test(`a double tap ends a pause and does not choose the ${target} beneath, but a later tap does`, async ({ ludo, page }) => {
        const point = (await rollThenPause(ludo))[target];
        await tapTwice(ludo, point, page.locator(".moves"));
        expect(await ludo.entries()).toHaveLength(1);
        await tapLater(page, point);
        await expect.poll(async () => (await ludo.entries())[1]).toHaveProperty("move");
      });
    }

    test("a double tap on Continue does not skip to the end", async ({ ludo, page }) => {
      await ludo.start(table("nnnn"), { pace: "calm" });
      await ludo.press("pause");
      await tapTwice(ludo, await middleOf(page.locator(".unpause")), page.getByTestId("pause"));
      await expect(page.getByTestId("finish")).toBeVisible();
    });

    test("a double tap on Close does not open Settings again, but a later tap does", async ({ ludo, page }) => {
      // On a phone this narrow, Close lies over the button for Settings.
      await page.setViewportSize({ width: 320, height: 568 });
      await ludo.start(table("h-n-", { real_die: true }));
      await ludo.press("settings");
      const [x, y] = await middleOf(page.getByTestId("close"));
      const point = [x, y - 10];
      await tapTwice(ludo, point, page.locator(".faces"));
      await expect(page.getByRole("dialog")).toBeHidden();
      await tapLater(page, point);
      await expect(page.getByRole("dialog")).toBeVisible();
    });
  });
}

// The rule for repeated taps, on a clock that only the test moves.
import { middleOf } from "./support/geometry.js";
import { QUICK, table } from "./support/ludo.js";
import { OLD_STORAGE, SHORT_LINK } from "./support/saved.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

test.use({ hasTouch: true, reducedMotion: "reduce" });

const POINTERS = {
  finger: (page, point) => page.touchscreen.tap(...point),
  mouse: (page, point) => page.mouse.click(...point),
};
const CHOICE = "x,x,2,30/-/x,x,5,9/- r 0";

const face = (page, roll) => page.locator(`[data-face="${roll}"]`);

/** Stops the clock. Gives a function that acts once after each of its pauses, in milliseconds. */
async function inRhythm(ludo, act) {
  await ludo.stopClock();
  await ludo.timeTapsTruly();
  return async (...pauses) => {
    for (const pause of pauses) {
      await ludo.page.clock.runFor(pause);
      await act();
      await ludo.page.clock.runFor(0);
    }
  };
}

for (const [pointer, press] of Object.entries(POINTERS)) {
  test.describe(`with a ${pointer}`, () => {
    test.beforeEach(({ page }) => page.clock.install());

    const tapsOn = (ludo, target) => middleOf(target).then((point) => inRhythm(ludo, () => press(ludo.page, point)));

    test("a double tap on a face enters it for one player, and a tap that tries again for the next", async ({ ludo, page }) => {
      await ludo.start(table("h-h-", { real_die: true }));
      const tap = await tapsOn(ludo, face(page, 3));
      await tap(0, 200);
      expect(await ludo.letters()).toBe("3");
      await tap(500);
      expect(await ludo.letters()).toBe("33");
    });

    test("a double tap on a face chooses no move", async ({ ludo, page }) => {
      await ludo.start(table("h-h-", { real_die: true, rules: "head-start=1" }));
      await (await tapsOn(ludo, face(page, 3)))(0, 200);
      await expectPhase(ludo, "pick");
      expect(await ludo.letters()).toBe("3");
    });

    test("a double tap that closes a sheet over the tray does not roll, and a later tap does", async ({ ludo, page }) => {
      await ludo.start(table("h-h-"));
      await ludo.menu("history");
      expect((await page.getByTestId("close").boundingBox()).y).toBeGreaterThan((await ludo.die.boundingBox()).y);
      const tap = await tapsOn(ludo, page.getByTestId("close"));
      await tap(0, 200);
      expect(await ludo.letters()).toBe("");
      await tap(500);
      expect(await ludo.rolls()).toBe(1);
    });

    test("a double tap on Yes, delete deletes one game", async ({ ludo, page }) => {
      await ludo.openOn(OLD_STORAGE);
      await ludo.menu("past-games");
      await page.getByTestId("delete").first().click();
      await (await tapsOn(ludo, page.getByTestId("confirm")))(0, 200, 200);
      await expect(page.locator("[data-game]")).toHaveCount(2);
      await expect(ludo.dialog).toBeHidden();
    });

    test("quick taps on what has not changed all count", async ({ ludo, page }) => {
      await ludo.review(SHORT_LINK);
      await page.locator(".chart polyline").first().waitFor();
      await (await tapsOn(ludo, page.getByTestId("review-next")))(0, 100, 100);
      await expect(page.getByRole("slider")).toHaveValue("3");
    });

    test("drumming rolls once and picks nothing, the screen says why, and a tap after a pause is heard", async ({ ludo, page }) => {
      await ludo.practise(CHOICE, { seats: "h-h-", dice: 434, pace: "brisk" });
      const [x, y] = await middleOf(ludo.die);
      const tap = await inRhythm(ludo, () => press(page, [x - 60, y + 30]));
      await tap(...Array(12).fill(250), 500, 500);
      await expect(ludo.remark).toHaveText("Wait a moment, then tap");
      await expectPosition(ludo, CHOICE);
      await tap(900, 900);
      await expect(ludo.board).toHaveAttribute("data-position", /y 0$/);
    });

    test("the same person's next roll is never dropped", async ({ ludo }) => {
      await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 123451 });
      await (await tapsOn(ludo, ludo.die))(0, 100, 100);
      await expect(ludo.log.getByRole("paragraph").filter({ hasText: "Red rolled" })).toHaveCount(3);
    });

    test("taps half a second apart roll for one person after another", async ({ ludo }) => {
      await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 123451 });
      await (await tapsOn(ludo, ludo.die))(0, 500, 500, 500, 500, 500);
      await expect(ludo.log.getByRole("paragraph")).toHaveCount(6);
    });
  });
}

test("a held or repeated Space does not play through a handover", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 12 });
  await (await inRhythm(ludo, () => page.keyboard.down("Space")))(0, 500, 30, 30);
  await page.keyboard.up("Space");
  for (const [pause, roll] of [[200, "1"], [200, "1"], [900, "2"]]) {
    await page.clock.runFor(pause);
    await page.keyboard.press("Space");
    await expect(ludo.board).toHaveAttribute("data-roll", roll);
  }
});

test("the pad of two real dice takes a throw in two quick taps", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.start(table("h-h-", { real_die: true, rules: "dice=two" }), { pace: "brisk" });
  const six = await middleOf(face(page, 6));
  await (await inRhythm(ludo, () => page.touchscreen.tap(...six)))(0, 200);
  await page.clock.runFor(2000);
  await expect(ludo.board).toHaveAttribute("data-hand", "66");
});

test("a quick adult plays a whole game in real time, and every tap is heard", async ({ ludo, page }) => {
  test.setTimeout(240_000);
  await ludo.start(table("h-n-", { rules: QUICK }), { pace: "brisk" });
  await ludo.timeTapsTruly();
  for (let phase; (phase = await ludo.settled()) !== "over"; ) {
    // eslint-disable-next-line playwright/no-wait-for-timeout -- This is how long the adult takes.
    await page.waitForTimeout(phase === "roll" ? 250 : 450);
    const before = await ludo.letters();
    await page.touchscreen.tap(...(await middleOf(phase === "roll" ? ludo.die : ludo.cards.last())));
    await expect.poll(() => ludo.letters(), { intervals: [20] }).not.toBe(before);
  }
  await expect(ludo.result).toBeVisible();
});

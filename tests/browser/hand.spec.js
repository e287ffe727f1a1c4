import { table } from "./support/ludo.js";
import { expect, expectPosition, test } from "./support/test.js";

const BEFORE = "x,x,3,20/-/x,x,x,x/- r 0";
const TWO_DICE = { seats: "h-h-", rules: "dice:two", dice: 52 };

const die = (page, pips) => page.locator(`[data-die="${pips}"]`);

test("a tap on a die and then on a piece plays it, and the board names the rest of the hand", async ({ ludo, page }) => {
  await ludo.practise(BEFORE, TWO_DICE);
  await ludo.roll();
  await expect(ludo.board).toHaveAttribute("data-hand", "52");
  await die(page, 2).click();
  await ludo.tap(ludo.piece("r:3"));
  await expect(ludo.board).toHaveAttribute("data-hand", "5");
  await expectPosition(ludo, BEFORE);
  await expect(page.getByRole("button", { name: "The 2 is played" })).toBeDisabled();
  await ludo.move(20);
  await expectPosition(ludo, "x,x,5,25/-/x,x,x,x/- y 0");
  await expect(ludo.board).not.toHaveAttribute("data-hand");
});

test("by keyboard, D walks through the dice and the whole hand, and each card names its dice", async ({ ludo, page }) => {
  await ludo.practise(BEFORE, TWO_DICE);
  await ludo.roll();
  for (const dice of ["2", "5+2", "5", "2", "5+2"]) {
    await page.keyboard.press("d");
    await expect(ludo.cards.first()).toHaveAccessibleName(new RegExp(`With ${dice.replace("+", "\\+")}\\.`));
  }
  await page.locator('[data-move="3"]').press("Enter");
  await expectPosition(ludo, "x,x,10,20/-/x,x,x,x/- y 0");
  await expect(ludo.die).toBeFocused();
});

test("a reload in mid-hand keeps the move that was made and the die that is left", async ({ ludo, page }) => {
  await ludo.start(table("h-h-", { rules: "dice=two head-start=2", real_die: true }));
  for (const pips of [5, 2]) {
    await page.locator(`[data-face="${pips}"]`).click();
    await ludo.settled();
  }
  await ludo.move(0);
  expect(await ludo.resume()).toBe("pick");
  await expect(ludo.board).toHaveAttribute("data-hand", "2");
  await expect(ludo.piece("r:5")).toBeVisible();
});

test("the board shows the stars, the gates and the tries of the rules in force", async ({ ludo, page }) => {
  const stars = () => page.locator("[data-star]").evaluateAll((all) => all.map((it) => Number(it.dataset.star)));
  await ludo.practise("x,x,x,x/-/x,x,x,3/- r 0 captured:y", { seats: "h-h-", rules: "safe:starts,home:after-capture,tries:three", dice: 2 });
  expect(await stars()).toEqual([0, 13, 26, 39]);
  await expect(page.locator('[data-gate="closed"]')).toHaveClass(/red/);
  await expect(page.locator('[data-gate="open"]')).toHaveClass(/yellow/);
  await ludo.roll();
  await expect(page.locator(".tries > :not(.used)")).toHaveCount(2);
  await ludo.practise(BEFORE, { rules: "safe:none" });
  expect(await stars()).toEqual([]);
});

import { answer, PUZZLE } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const verdict = (page) => page.getByTestId("verdict");
const chances = (page) => page.locator(".chances > div");

/** Red passes up a capture, and the rest is finished for them. */
async function loseByAMistake(ludo, parts, moves) {
  await ludo.practise("2,19,56,56/-/48,56,56,56/- r 0", { seats: "h-n-", ...parts });
  await ludo.roll();
  for (const from of moves) await ludo.move(from);
  await ludo.finish();
}

/** Tries each card in turn. */
async function solve(ludo) {
  for (let card = 0; ; card++) {
    await ludo.cards.nth(card).click();
    if ((await verdict(ludo.page).innerText()).includes("Yes!")) return ludo.press("next");
    await ludo.press("try-again");
  }
}

test("a moment comes back on a board as large as in play, and is answered by the keys", async ({ ludo, page }) => {
  await loseByAMistake(ludo, { dice: 31 }, [2]);
  const { width } = await ludo.board.boundingBox();
  await expect(page.getByTestId("moments")).toHaveCount(1);
  await ludo.press("moments");
  await expect(ludo.board).toHaveAttribute("data-position", "2,19,56,56/-/48,56,56,56/- r 0");
  expect((await ludo.board.boundingBox()).width).toBe(width);
  await page.keyboard.press(await page.locator('[data-move="19"]').getAttribute("aria-keyshortcuts"));
  await expect(verdict(page)).toBeFocused();
  await expect(verdict(page)).toContainText(/Yes! It captures Zap\..*has come 49 squares/);
  await expect(chances(page)).toHaveText([/Better\d+%/, /You played\d+%/]);
  await page.keyboard.press("n");
  await expect(page.getByTestId("grade")).toBeEmpty();
  await ludo.press("ask-grade");
  await expect(page.getByTestId("grade")).toContainText("Too few choices");
  await ludo.press("done");
  await expect(ludo.result).toBeVisible();
});

test("a moment with two dice is tried as a whole hand", async ({ ludo, page }) => {
  await loseByAMistake(ludo, { dice: 1211, rules: "dice:two" }, [2, 3]);
  await ludo.press("moments");
  await ludo.move(19);
  await answer(ludo, 2);
  await expect(verdict(page)).toContainText("This one is better. It captures Zap.");
  await expect(chances(page)).toHaveText([/Better/, /You played/, /Just now/]);
});

test("a wrong try shows what could go wrong and can be made again, and the puzzle goes out as a link", async ({ ludo, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ludo.open("#puzzle=x,x,3,48/x,x,30,32/-/-_r_0&dice=3");
  await answer(ludo, 3);
  await expect(verdict(page)).toContainText(/Not quite.*33% chance.*Pip would capture with 3/);
  await expect(ludo.board.locator(".victim")).toHaveCount(1);
  await ludo.press("try-again");
  await answer(ludo, 48);
  await expect(verdict(page)).toContainText("Yes! It gets away from Pip.");
  await ludo.open(PUZZLE);
  await ludo.press("share");
  await expect(page.locator(".toast")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(ludo.url + PUZZLE);
  expect(await ludo.storage()).toEqual({});
});

test("a day has five puzzles, the same as a native build finds, and more for whoever asks", async ({ ludo, page }) => {
  await page.clock.setSystemTime("2027-03-10T12:00");
  await ludo.openWith({ pace: "instant" });
  await ludo.press("puzzles");
  await expect(ludo.board).toHaveAttribute("data-position", "13,22,56,56/x,x,x,56/x,x,0,25/25,25,26,56 r 0");
  await solve(ludo);
  await ludo.open();
  await ludo.press("puzzles");
  await expect(page.getByRole("img", { name: "2 of 5" })).toBeVisible();
  for (let left = 4; left > 0; left--) await solve(ludo);
  await ludo.press("more-puzzles");
  await expect(ludo.cards.first()).toBeVisible();
});

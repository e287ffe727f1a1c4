import { answer, PUZZLE } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const verdict = (page) => page.getByTestId("verdict");
const rows = (page) => page.getByTestId("move-row");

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
    if ((await verdict(ludo.page).innerText()).includes("Yes,")) return ludo.press("next");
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
  await expect(verdict(page)).toContainText("Yes, that’s it!");
  await expect(rows(page)).toHaveText([/Best move It captures Zap\.\d+% to win/, /Your move in the game It misses the chance to capture Zap\.\d+%/]);
  await expect(ludo.board.locator("[data-seat]")).toHaveText(["Red", "Zap"]);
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
  await ludo.press("show-answer");
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(rows(page)).toHaveText([/Best move It captures Zap/, /in the game/, /Your try/]);
  await expect(page.getByTestId("next")).toBeInViewport({ ratio: 1 });
});

test("a wrong try shows what could go wrong and can be made again, and the puzzle goes out as a link", async ({ ludo, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ludo.open("#puzzle=x,x,3,48/x,x,30,32/-/-_r_0&dice=3");
  await answer(ludo, 3);
  await expect(verdict(page)).toContainText(/Not quite.*Pip can capture with a 3 or 5/);
  await rows(page).click();
  await expect(ludo.board).toHaveAttribute("data-position", /^x,x,x,6\//);
  await ludo.press("try-again");
  await answer(ludo, 48);
  await expect(verdict(page)).toContainText("Best move It gets away from Pip.");
  await ludo.open(PUZZLE);
  await ludo.press("share");
  await expect(page.locator(".toast")).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(ludo.url + PUZZLE);
  expect(await ludo.storage()).toEqual({});
});

test("a day has five puzzles from the book, more for whoever asks, and new ones after midnight", async ({ ludo, page }) => {
  await page.clock.install({ time: "2027-03-10T12:00" });
  await ludo.openWith({ pace: "instant" });
  await ludo.press("puzzles");
  
  await solve(ludo);
  await ludo.open();
  await ludo.press("puzzles");
  await expect(page.getByRole("img", { name: "2 of 5" })).toBeVisible();
  for (let left = 4; left > 0; left--) await solve(ludo);
  await expect(verdict(page)).toContainText(/You got \d of 5 right at the first try/);
  await ludo.press("done");
  await expect(page.getByTestId("puzzles")).toHaveAccessibleName(/Today’s are done/);
  await ludo.press("puzzles");
  await ludo.press("more-puzzles");
  await expect(ludo.cards.first()).toBeVisible();
  await page.clock.fastForward("13:00:00");
  await expect(page.getByRole("img", { name: "1 of 5" })).toBeVisible();
});

// A game with a winner: among the past games at once, and open to play on until its key is shown.
import { table } from "./support/ludo.js";
import { expect, test } from "./support/test.js";

const SHORT_GAME = table("nnnn", { rules: "head-start=4 to-win=1 blockades=none" });

async function openNewestPastGame(ludo) {
  await ludo.open();
  await ludo.menu("past-games");
  await ludo.page.locator("[data-past] .open").first().click();
}

test.beforeEach(async ({ ludo }) => {
  await ludo.start(SHORT_GAME);
  await ludo.playToTheEnd();
});

test("closed on the result, it is a past game that can be played on and is then reviewed whole", async ({ ludo, page }) => {
  await ludo.open();
  await expect(page.getByTestId("resume")).toBeHidden();
  await openNewestPastGame(ludo);
  await ludo.press("play-on");
  await ludo.playToTheEnd();
  const rolls = (await ludo.entries()).filter((entry) => entry.roll).length;
  await openNewestPastGame(ludo);
  await expect(page.getByRole("slider")).toHaveAttribute("max", String(rolls));
  await expect(page.getByText("stops at the first win")).toBeVisible();
  await expect(page.getByTestId("play-on")).toBeHidden();
  await ludo.press("back");
  await expect(page.locator("[data-past]")).toHaveCount(1);
});

test("Back and a rematch keep Play on, which asks before it replaces a game in progress", async ({ ludo, page }) => {
  await page.goBack();
  await ludo.setSeat("red", { player: "person" });
  await ludo.press("start");
  await openNewestPastGame(ludo);
  await ludo.press("play-on");
  await expect(ludo.dialog).toContainText("unfinished game");
  await ludo.press("confirm");
  expect(await ludo.entries()).toContain("play-on");
});

test("a deleted game leaves no copy, and Cancel keeps it", async ({ ludo, page }) => {
  const { key } = JSON.parse(await ludo.stored("game")).game;
  await ludo.press("new-game");
  await ludo.menu("past-games");
  for (const [answer, left] of [["cancel", 1], ["confirm", 0]]) {
    await ludo.press("delete");
    await ludo.press(answer);
    await expect(page.locator("[data-past]")).toHaveCount(left);
  }
  expect(JSON.stringify(await ludo.storage())).not.toContain(key);
});

test("a rematch asks before it replaces a game that could not be archived", async ({ ludo, page }) => {
  await page.evaluate(() => {
    const write = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
      if (key.includes("past")) throw new DOMException("full", "QuotaExceededError");
      write.call(this, key, text);
    };
  });
  const first = await ludo.stored("game");
  await ludo.press("rematch");
  await expect.poll(() => ludo.stored("game")).not.toBe(first);
  await ludo.press("rematch");
  await expect(page.getByRole("dialog", { name: "Start a new game?" })).toContainText("could not be added to Past games. The storage is full.");
});

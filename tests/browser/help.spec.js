import { table } from "./support/ludo.js";
import { expect, expectPhase, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const topic = (page, id) => page.locator(`[data-topic="${id}"]`);

test("the reader makes the move of each rule on a real board", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant" });
  await ludo.menu("help");
  for (const [lesson, piece, outcome] of [
    ["setup", "r:x", "came out"],
    ["turn", "r:1", "rolled 3 and moved"],
    ["capture", "r:2", "captured Blue"],
    ["safe", "r:5", "reached a star"],
    ["blockade", "r:5", "made a blockade"],
    ["column", "r:50", "entered the home column"],
    ["winning", "r:53", "Red wins!"],
  ]) {
    const example = topic(page, `how-${lesson}`);
    await example.getByRole("button", { name: "Roll the die" }).click();
    await example.locator(`[data-piece="${piece}"][data-movable]`).first().press("Enter");
    await expect(example.locator(".coach")).toContainText(outcome);
  }
  const sixes = topic(page, "how-sixes");
  await sixes.getByRole("button", { name: "Roll the die" }).click();
  await expect(sixes.locator(".coach")).toContainText("third six");
  await sixes.getByRole("button", { name: "Try again" }).click();
  await expect(sixes.getByRole("button", { name: "Roll the die" })).toBeEnabled();
});

test("the help opens on a map of the way from the yard to the goal", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.menu("help");
  const map = page.getByRole("img", { name: "Red’s way" });
  await expect(map).toBeInViewport({ ratio: 1 });
  const cells = (await map.locator(".line").getAttribute("d")).match(/\d+ \d+/g).slice(1, -1);
  expect([new Set(cells).size, cells[0], cells.at(-1)]).toEqual([57, "650 1350", "750 850"]);
});

test("the help has its tips and questions", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.menu("help");
  await expect(topic(page, "how-origin")).toContainText("Pachisi");
  await ludo.button("Tips").click();
  await expect(page.locator("[data-topic]")).toHaveCount(4);
  await ludo.button("Questions").click();
  await expect(page.locator("[data-topic]")).toHaveCount(10);
  await expect(topic(page, "ask-leaderboard")).toContainText("No");
});

test("in mid-game the help tells the rules in force, and leaves the game as it was", async ({ ludo, page }) => {
  await ludo.start(table("h-n-", { rules: "enter=one-or-six blockades=none head-start=1" }), { plays_forced_moves: false });
  await ludo.roll();
  const before = await ludo.storage();
  await ludo.menu("help");
  await expect(topic(page, "how-setup")).toContainText("A 1 or a 6 brings a piece out.");
  await expect(topic(page, "how-blockade")).toContainText("they stop nobody");
  await topic(page, "how-turn").getByRole("button", { name: "Roll the die" }).click();
  await ludo.press("close");
  await expectPhase(ludo, "pick");
  expect(await ludo.storage()).toEqual(before);
});

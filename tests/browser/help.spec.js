import { table } from "./support/ludo.js";
import { expect, expectPhase, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const topic = (page, id) => page.locator(`[data-topic="${id}"]`);

async function openLesson(page, id) {
  if (await page.getByTestId("lessons").isVisible()) await page.getByTestId("lessons").click();
  await page.locator(`[data-lesson="${id}"]`).click();
  return page.getByRole("dialog").filter({ has: topic(page, id) });
}

test("the reader makes the move of each rule on a real board", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant" });
  await ludo.menu("help");
  for (const [lesson, piece, outcome] of [
    ["how-setup", "r:x", "brought a piece out"],
    ["how-turn", "r:2", "rolled 3 and moved"],
    ["how-capture", "r:2", "captured Blue"],
    ["rule-safe", "r:5", "reached a star"],
    ["rule-blockades", "r:5", "That was another piece"],
    ["how-column", "r:50", "That was another piece"],
    ["how-winning", "r:53", "Red wins!"],
  ]) {
    const example = await openLesson(page, lesson);
    await example.getByRole("button", { name: "Roll the die" }).click();
    await example.locator(`[data-piece="${piece}"][data-movable]`).first().press("Enter");
    await expect(example.locator(".coach")).toContainText(outcome);
  }
  const sixes = await openLesson(page, "how-sixes");
  for (let six = 0; six < 3; six++) {
    await expect(sixes.locator(".throw")).toBeEnabled();
    await ludo.tap(sixes.locator(".coach"), [100, 0]);
    for (const piece of ["r:x"].slice(0, 2 - six)) await sixes.locator(`[data-piece="${piece}"][data-movable]`).first().press("Enter");
  }
  await expect(sixes.locator(".coach")).toContainText("A third 6");
  await expect(sixes.locator(".task")).toHaveText("Roll, and see what sixes do.");
  await sixes.getByRole("button", { name: "Try again" }).click();
  await expect(sixes.getByRole("button", { name: "Roll the die" })).toBeEnabled();
});

test("the first lesson is a map of the way from the yard to the goal", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.menu("help");
  await openLesson(page, "how-aim");
  const map = page.getByRole("img", { name: "Red’s way" });
  await expect(map).toBeInViewport({ ratio: 1 });
  const cells = (await map.locator(".line").getAttribute("d")).match(/\d+ \d+/g).slice(1, -1);
  expect([new Set(cells).size, cells[0], cells.at(-1)]).toEqual([57, "650 1350", "750 850"]);
});

test("the help and the menu say what a helping hand changes", async ({ ludo, page }) => {
  const setup = table("h-n-", { names: { red: "Mia" } });
  setup.rows[0][1].help = "little";
  await ludo.start(setup);
  await ludo.menu("house-rules");
  await expect(ludo.dialog).toContainText("Mia has a helping hand. One piece begins at the goal. Any roll brings a piece out.");
  await ludo.press("close");
  await ludo.menu("help");
  for (const lesson of ["how-setup", "how-column"]) await expect(await openLesson(page, lesson)).toContainText("Mia has a helping hand.");
});

test("under Make our own a board opens in view, and a limited choice says so", async ({ ludo, page }) => {
  await ludo.openWith({ setup: table("h-n-", { rules: "arrived=3 to-win=2" }) });
  await ludo.press("rules");
  await ludo.press("own-rules");
  await expect(page.locator('[data-rule="arrived"]')).toContainText("One piece begins at the goal. Your other rules limit this choice.");
  await page.locator('[data-rule="arrived"] .try').click();
  await expect(page.locator(".example .coach")).toBeInViewport({ ratio: 1 });
});

test("the help has its tips and questions", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.menu("help");
  await ludo.button("Tips").click();
  await expect(page.locator("[data-topic]")).toHaveCount(4);
  await ludo.button("Questions").click();
  await expect(page.locator("[data-topic]")).toHaveCount(13);
  await expect(topic(page, "ask-leaderboard").locator("p")).toHaveText("No. There is no account, advertising or tracking.");
});

test("in mid-game the help tells the rules in force, and leaves the game as it was", async ({ ludo, page }) => {
  await ludo.start(table("h-n-", { rules: "enter=one-or-six blockades=none head-start=1" }), { plays_forced_moves: false });
  await ludo.roll();
  const before = await ludo.storage();
  await ludo.menu("help");
  await expect(await openLesson(page, "how-setup")).toContainText("A 1 or a 6 brings a piece out.");
  await expect(await openLesson(page, "rule-blockades")).toContainText("stops nobody");
  await (await openLesson(page, "how-turn")).getByRole("button", { name: "Roll the die" }).click();
  await page.keyboard.press("Escape");
  await expect(page.locator("[data-lesson]").first()).toBeVisible();
  await ludo.press("close");
  await expectPhase(ludo, "pick");
  expect(await ludo.storage()).toEqual(before);
});

test("the help has a board for each further rule that is set, and its dice are chosen on it", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant", setup: table("h-n-", { rules: "dice=two tries=three home=after-capture" }) });
  await ludo.menu("help");
  await expect(page.locator('[data-lesson="rule-tries"], [data-lesson="rule-home"], [data-lesson="rule-capturer"]')).toHaveCount(2);
  await expect(await openLesson(page, "how-sixes")).toContainText("A double 6 earns another roll.");
  const turn = await openLesson(page, "how-turn");
  await turn.locator(".throw").click();
  await turn.locator('[data-die="2"]').click();
  await turn.locator('[data-piece="r:2"][data-movable]').press("Enter");
  await turn.locator('[data-piece="r:6"][data-movable]').press("Enter");
  await expect(turn.locator('[data-piece="r:4"], [data-piece="r:9"]')).toHaveCount(2);
  await expect(turn.getByRole("button", { name: "Try again" })).toBeVisible();
});

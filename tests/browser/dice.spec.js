import { execSync } from "node:child_process";
import { table } from "./support/ludo.js";
import { SHARED_LINK, SHARED_TEXT } from "./support/saved.js";
import { expect, test } from "./support/test.js";

const rollsOf = (colour) => [...SHARED_TEXT.matchAll(new RegExp(`^${colour} (\\d):`, "gim"))].map((match) => match[1]);

test("the fingerprint shows from the start, and the key only after a question", async ({ ludo, page }) => {
  await ludo.start(table("hnn-", { rules: "head-start=2 to-win=1" }));
  const { key } = await ludo.record();
  await ludo.menu("dice");
  await page.getByText("Show the proof").click();
  const fingerprint = await page.getByTestId("fingerprint").innerText();
  expect(await page.content()).not.toContain(key);
  await ludo.press("close");
  await ludo.playToTheEnd();

  await ludo.press("review");
  for (const button of ["share-game", "close", "dice"]) {
    await ludo.press(button);
    expect(await page.content()).not.toContain(key);
  }
  await page.getByText("Show the proof").click();
  await ludo.press("show-key");
  await expect(ludo.dialog).toContainText("cannot go on");
  await ludo.press("confirm");
  await expect(page.getByTestId("key")).toHaveText(key);
  await expect(page.getByTestId("fingerprint")).toHaveText(fingerprint);
  await expect(page.locator(".verified")).toContainText("All match");

  await ludo.press("close");
  await ludo.press("back");
  await expect(page.getByTestId("rematch")).toBeVisible();
  await expect(page.getByTestId("play-on")).toBeHidden();
  await expect(page.getByTestId("take-back")).toBeHidden();
});

test("the commands on the page print the fingerprint and each colour's rolls", async ({ ludo, page }) => {
  await ludo.review(SHARED_LINK);
  await ludo.press("dice");
  await page.getByText("Show the proof").click();
  const run = async (name) => execSync(await page.locator(`[data-command="${name}"]`).innerText(), { encoding: "utf8" }).trim();
  await expect(page.getByTestId("fingerprint")).toHaveText((await run("hash")).split(" ")[0]);
  for (const colour of ["red", "green", "yellow"]) {
    await expect(page.locator(`[data-output="${colour}"]`)).toHaveText(await run(colour));
  }
  expect(await run("green")).toBe(rollsOf("green").join(" "));
});

test("each player's faces are counted, after a plain answer, and the most unusual is put in words", async ({ ludo, page }) => {
  await ludo.review(SHARED_LINK);
  await ludo.press("dice");
  const [card, rolls] = [page.locator('[data-dice="green"]'), rollsOf("green")];
  for (const face of "123456") {
    const name = `Face ${face}: ${rolls.filter((roll) => roll === face).length}`;
    await expect(card.getByRole("img", { name, exact: true })).toBeVisible();
  }
  await expect(ludo.dialog.locator("p").first()).toContainText("Yes, the dice are fair.");
  const [, face, count, all] = (await card.innerText()).match(/was the (\d): it came in (\d+) of (\d+) rolls/);
  expect([count, all].map(Number)).toEqual([rolls.filter((roll) => roll === face).length, rolls.length]);
  await expect(page.getByTestId("fingerprint")).toBeHidden();
});

test("rolls of a practice link or a real die are marked as not covered", async ({ ludo, page }) => {
  const expectUncovered = async (words) => {
    await ludo.menu("dice");
    await expect(page.locator(".uncovered")).toContainText(words);
  };
  await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 12 });
  await ludo.roll();
  await expectUncovered("set for this practice (2)");
  await ludo.start(table("h-h-", { real_die: true }));
  await page.locator('[data-face="3"]').click();
  await expectUncovered("a real die (1)");
});

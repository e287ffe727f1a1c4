import { table } from "./support/ludo.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

const preset = (page, name) => page.locator(`[data-preset="${name}"]:not([inert] *)`);
const face = (page, roll) => page.locator(`[data-face="${roll}"]`);

test("each preset says how long it takes, and a Quick game is played to its end", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant" });
  const minutes = async (name) => Number((await preset(page, name).getByText(/ min$/).innerText()).match(/[0-9]+/));
  expect(await minutes("quick")).toBeLessThan(0.5 * (await minutes("classic")));
  expect(await minutes("first-game")).toBeLessThan(0.5 * (await minutes("classic")));
  await preset(page, "quick").click();
  await ludo.press("start");
  expect(await ludo.playToTheEnd()).toBe("over");
  expect((await ludo.position()).match(/56/g)).toHaveLength(1);
});

test("Teams and the number of players say when they change each other", async ({ ludo, page }) => {
  await ludo.openWith({ setup: table("hhnn", { rules: "teams=on" }) });
  await ludo.choose("Players", "2");
  await expect(page.getByRole("status")).toContainText("so they are now off");
  await ludo.press("rules");
  await preset(page, "teams").click();
  await expect(ludo.dialog.getByRole("status")).toContainText("there are now four seats");
});

test("the result offers to correct a slip on which a bot has won", async ({ ludo, page }) => {
  await ludo.start(table("h-n-", { rules: "to-win=1 finish=any", real_die: true }));
  while ((await ludo.settled()) !== "over") await face(page, 1).click();
  await ludo.button("Fix roll").click();
  await expectPhase(ludo, "roll");
});

test("a refusal gives the rule in force", async ({ ludo }) => {
  await ludo.practise("x,x,x,x/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 2, rules: "enter:one-or-six" });
  await ludo.roll();
  await expect(ludo.log).toContainText("It takes a 1 or a 6");
});

test("the setup says who partners whom, and a finished player is told to move for the partner", async ({ ludo, page }) => {
  await ludo.openWith({ setup: table("hhnn", { rules: "teams=on" }) });
  await expect(page.getByRole("main")).toContainText(/Red and yellow/i);
  await ludo.practise("56,56,56,56/x,x,x,x/x,x,3,34/x,x,x,x r 0", { seats: "hnnn", dice: 2, rules: "teams:on" });
  await ludo.roll();
  await expect(ludo.headline).toHaveText("Red, move for your partner");
});

test("teams show on the board, a finished colour moves for its partner, and both win", async ({ ludo, page }) => {
  await ludo.practise("56,56,56,56/x,x,x,x/54,56,56,56/x,x,x,x r 0", { seats: "hnnn", dice: 2, rules: "teams:on" });
  await expect(ludo.seat("red")).toHaveAccessibleName(/Partner: Zap/);
  await ludo.roll();
  await expect(ludo.dialog.getByRole("heading")).toHaveText("Red and Zap win!");
  await expect(page.getByTestId("play-on")).toBeHidden();
});

test("after the win the table can play on, and have the bots' game finished", async ({ ludo, page }) => {
  await ludo.practise("55,56,56,56/x,40,56,56/x,x,20,56/x,x,x,9 r 0", { seats: "hnnn", dice: 1, pace: "brisk" });
  await ludo.roll();
  await ludo.press("play-on");
  await ludo.finish();
  await expect(page.locator(".podium .step")).toHaveText(["1", "2", "3", "4"], { timeout: 60_000 });
  await expect(page.getByTestId("play-on")).toBeHidden();
});

test("with a real die a slip can be corrected until the move is made, and bots roll the app's", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant", setup: table("h-n-", { rules: "head-start=1" }) });
  await ludo.press("rules");
  await ludo.toggle("Real die");
  await ludo.press("close");
  await ludo.press("start");
  await expect(ludo.die).toBeDisabled();
  await face(page, 5).click();
  await ludo.press("correct-roll");
  await expectPhase(ludo, "roll");
  await page.keyboard.press("2");
  await ludo.move(0);
  await expect(ludo.piece("r:2")).toBeVisible();
  await expect(ludo.log).toContainText("Zap rolled");
  await expect(page.getByTestId("correct-roll")).toBeHidden();
});

test("a take-back undoes the bots' replies, offers the same roll, and changes no roll to come", async ({ ludo, page }) => {
  await ludo.practise("x,x,3,20/x,x,x,1/x,x,x,1/x,x,x,1 r 0", { seats: "hnnn", dice: 2 });
  await ludo.roll();
  await ludo.move(3);
  const replied = await ludo.position();
  await ludo.press("take-back");
  await expectPosition(ludo, "x,x,3,20/x,x,x,1/x,x,x,1/x,x,x,1 r 0");
  await expect(ludo.headline).toHaveText("Red, pick a piece");
  await expect(ludo.log).toHaveText("Red took a move back.");
  await expect(page.getByTestId("take-back")).toBeDisabled();
  await ludo.move(3);
  await expectPosition(ludo, replied);
});

test("the result counts the take-backs", async ({ ludo }) => {
  await ludo.practise("x,x,3,54/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 21, rules: "to-win:1" });
  await ludo.roll();
  await ludo.move(3);
  await ludo.press("take-back");
  await ludo.move(54);
  await expect(ludo.dialog).toContainText("Moves taken back: 1");
});

test("the setup can switch off take-backs and hints", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant", setup: table("h-n-", { rules: "head-start=1", real_die: true }) });
  await ludo.press("rules");
  await ludo.toggle("Take-backs");
  await ludo.toggle("Hints");
  await ludo.press("close");
  await ludo.press("start");
  await face(page, 6).click();
  await expect(page.locator("[data-move]")).toHaveCount(2);
  await expect(page.getByTestId("take-back")).toBeHidden();
  await expect(page.getByTestId("hint")).toBeHidden();
});

import { middleOf } from "./support/geometry.js";
import { QUICK, table } from "./support/ludo.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

test("the first roll is the second tap, against three Casual bots", async ({ ludo, page }) => {
  await ludo.open();
  await expect(page.locator("[data-seat]")).toHaveCount(4);
  await ludo.press("start");
  await expectPosition(ludo, "x,x,x,x/x,x,x,x/x,x,x,x/x,x,x,x r 0");
  await ludo.die.click();
  await expect(ludo.board).toHaveAttribute("data-roll", /[1-6]/);
  const { seats } = (await ludo.record()).setup;
  expect(seats.map((seat) => seat.player)).toEqual(["person", "casual", "casual", "casual"]);
});

test("the die stands on a corner until it is rolled, and then shows its roll in front", async ({ ludo }) => {
  await ludo.practise("x,x,1,9/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 3 });
  await expect(ludo.die.locator(".waiting")).toBeVisible();
  await ludo.roll();
  await expect(ludo.die.locator(".settled .side").first().locator("circle")).toHaveCount(3);
});

test("a person taps a whole game against three bots, and the next colour begins the rematch", async ({ ludo }) => {
  await ludo.start(table("hnen", { rules: QUICK }));
  expect(await ludo.playToTheEnd()).toBe("over");
  await expect(ludo.board).toHaveAttribute("data-position", /56/);
  await expect(ludo.dialog.getByRole("heading")).toContainText("wins!");
  await expect(ludo.result.locator(".podium li")).toHaveCount(4);
  await ludo.press("rematch");
  await expectPhase(ludo, "roll");
  expect((await ludo.record()).setup.first).toBe("green");
});

test("two people tap a whole game, and New game leads to the setup", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant", setup: table("hnnn", { rules: QUICK }) });
  await ludo.choose("Players", "2");
  await ludo.setSeat("yellow", { player: "person" });
  await ludo.press("start");
  await expectPosition(ludo, "x,x,0,0/-/x,x,0,0/- r 0");
  expect(await ludo.playToTheEnd()).toBe("over");
  await ludo.press("new-game");
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page.getByTestId("resume")).toBeHidden();
});

test("a table of bots plays by itself", async ({ ludo }) => {
  await ludo.start(table("nen-", { rules: QUICK }), { pace: "brisk" });
  await expect(ludo.log).toContainText("Zap rolled");
  await ludo.finish();
  await expect(ludo.result.locator(".podium li")).toHaveCount(3, { timeout: 60_000 });
});

test("a seat can take another colour", async ({ ludo }) => {
  await ludo.open();
  await ludo.choose("Players", "2");
  await ludo.seat("red").click();
  await ludo.choose("Colour", "Green");
  await ludo.press("done");
  await ludo.press("start");
  await expectPosition(ludo, "-/x,x,x,x/-/x,x,x,x g 0");
});

test("people who have played are seated by one tap, with their faces, and can be removed", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.seat("red").click();
  await ludo.choose("Face", "Owl");
  await page.getByRole("textbox").fill("Mia");
  await ludo.press("done");
  await ludo.press("start");
  await ludo.menu("new-game");
  await ludo.setSeat("red", { player: "easy" });
  await ludo.seat("blue").click();
  await ludo.button("Mia").click();
  await ludo.press("start");
  const { seats } = (await ludo.record()).setup;
  expect([seats[0].name, seats[3]]).toEqual(["", { player: "person", name: "Mia", face: "owl" }]);
  await ludo.menu("new-game");
  await ludo.seat("blue").click();
  await ludo.button("Remove Mia").click();
  await expect(ludo.dialog).toContainText("Remove Mia from the list?");
  await ludo.press("confirm");
  expect(JSON.parse(await ludo.stored("settings")).people).toEqual([]);
});

test("a look at the bots, which tells a Casual one's liking, keeps the typed name", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.seat("red").click();
  await page.getByRole("textbox").fill("Mia");
  await page.locator('[data-player="casual"]').click();
  await expect(ludo.dialog).toContainText("Rusty likes to race");
  await page.locator('[data-player="person"]').click();
  await expect(page.getByRole("textbox")).toHaveValue("Mia");
  await page.getByRole("textbox").fill("zap");
  await expect(ludo.dialog).toContainText("Another player already has this name.");
});

test("an empty corner takes a new player", async ({ ludo }) => {
  await ludo.openWith({ setup: table("h-h-") });
  await ludo.setSeat("blue", { player: "person" });
  await ludo.press("start");
  await expectPosition(ludo, "x,x,x,x/-/x,x,x,x/x,x,x,x r 0");
});

test("only the pieces that can move stand out", async ({ ludo }) => {
  await ludo.practise("x,4,20,54/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 3 });
  await expect(ludo.movable).toHaveCount(0);
  expect(await ludo.roll()).toBe("pick");
  expect(await ludo.movable.evaluateAll((all) => all.map((it) => it.dataset.piece).sort())).toEqual(["r:20", "r:4"]);
});

for (const [position, dice, reason] of [
  ["x,x,x,x/-/x,x,x,x/- r 0", 3, "It takes a 6 to leave the yard."],
  ["x,x,x,1/-/x,x,29,29/- r 0", 4, "Yellow’s blockade is in the way."],
  ["54,56,56,56/-/x,x,x,x/- r 0", 5, "That is too high. The goal needs exactly 2."],
  ["x,x,x,9/-/x,x,x,x/- r 2", 6, "A third 6 in a row does not count."],
]) {
  test(`a pass says why: ${reason}`, async ({ ludo }) => {
    await ludo.practise(position, { seats: "h-h-", dice });
    await ludo.die.click();
    await expectPosition(ludo, position.replace(/r \d$/, "y 0"));
    await expectPhase(ludo, "roll");
    await expect(ludo.news).toContainText(reason);
  });
}

test("each piece of a shared square can be seen and picked", async ({ ludo, page }) => {
  const pieces = { r: 8, g: 47, y: 34, b: 21 };
  for (const [letter, place] of Object.entries(pieces)) {
    await ludo.practise(`x,x,1,8/x,x,1,47/x,x,1,34/x,x,1,21 ${letter} 0`, { seats: "hhhh", dice: 1 });
    for (const piece of Object.entries(pieces).map((it) => it.join(":"))) {
      const onTop = (point) => document.elementFromPoint(...point).closest("[data-piece]").dataset.piece;
      expect(await page.evaluate(onTop, await middleOf(ludo.piece(piece)))).toBe(piece);
    }
    await ludo.roll();
    await ludo.tap(ludo.piece(`${letter}:${place}`));
    await expect(ludo.piece(`${letter}:${place + 1}`)).toBeVisible();
  }
});

test("a blockade is drawn where a pair stands, until it opens", async ({ ludo, page }) => {
  await ludo.practise("x,x,5,5/-/x,x,x,x/- r 0", { seats: "h-h-", dice: 1 });
  await expect(page.locator(".blockade")).toHaveCount(1);
  await ludo.roll();
  await expectPosition(ludo, "x,x,5,6/-/x,x,x,x/- y 0");
  await expect(page.locator(".blockade")).toHaveCount(0);
});

test("a practice link is marked, and stores nothing", async ({ ludo }) => {
  await ludo.practise("x,x,0,12/-/x,x,x,56/- r 0", { seats: "h-n-", dice: 663, lang: "th" });
  await expect(ludo.board).toContainText("ฝึก");
  await ludo.playFor(6);
  expect(await ludo.storage()).toEqual({});
});

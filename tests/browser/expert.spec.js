import { release } from "./support/host.js";
import { SHARED_LINK } from "./support/saved.js";
import { QUICK, table } from "./support/ludo.js";
import { expect, expectPhase, test } from "./support/test.js";

const WITHOUT_WEIGHTS = new Map([...release].filter(([path]) => !path.endsWith("expert.bin")));

test("Expert is a level on the setup screen, and plays a whole game", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant", setup: table("e-e-", { rules: QUICK }) });
  await ludo.setSeat("yellow", { player: "expert" });
  await ludo.press("start");
  await expect(ludo.dialog).toContainText("wins!", { timeout: 60_000 });
  await expect(page.locator(".ribbon")).toHaveCount(0);
});

test("without its weights Normal stands in, and the board says so", async ({ ludo, host }) => {
  host.files = WITHOUT_WEIGHTS;
  await ludo.practise("x,x,3,14/-/x,x,3,14/- y 0", { seats: "h-x-", dice: 2 });
  await expect(ludo.alert).toContainText("a Normal bot plays");
  await expect(ludo.log).toContainText("Zap rolled 2");
});

test("when the weights stall Normal stands in and the board says so, until they come after all", async ({ ludo, host }) => {
  host.stalls = "expert.bin";
  await ludo.practise("x,x,3,14/-/x,x,3,14/- y 0", { seats: "h-x-", dice: 2 });
  await expect(ludo.alert).toContainText("a Normal bot plays");
  await expectPhase(ludo, "roll");
  host.stalls = null;
  await expect(ludo.alert).toBeHidden();
});

for (const [position, from, hint] of [
  ["x,x,3,16/-/x,x,x,45/- r 0", 16, "It captures Yellow."],
  ["x,x,3,48/x,x,30,32/-/- r 0", 48, "It gets away from Green."],
]) {
  test(`a hint marks a move, gives its reason and leaves the choice: ${hint}`, async ({ ludo, page }) => {
    await ludo.practise(position, { dice: 3 });
    await ludo.roll();
    await page.keyboard.press("h");
    await expect(ludo.remark).toHaveText(hint);
    await expect(page.locator("button.hinted")).toHaveAttribute("data-move", String(from));
    await expect(page.locator("button.hinted")).toBeFocused();
    await expectPhase(ludo, "pick");
  });
}

test("a player who follows every hint has no moment to try again, and five stars", async ({ ludo, page }) => {
  const turns = {
    roll: () => ludo.tap(ludo.die),
    pick: async () => {
      await page.keyboard.press("h");
      await page.locator("button.hinted").dispatchEvent("click");
    },
  };
  await ludo.start(table("h-n-", { rules: "head-start=2 to-win=2" }));
  for (let phase; (phase = await ludo.settled()) !== "over"; ) await turns[phase]();
  await ludo.press("moments");
  await expect(page.getByTestId("verdict")).toContainText("No clear mistakes! Here is your best find.");
  await ludo.press("next");
  await ludo.press("ask-grade");
  await expect(page.getByTestId("grade").getByRole("img")).toHaveAccessibleName("5 of 5");
});

for (const [what, spoil] of Object.entries({
  failed: () => WITHOUT_WEIGHTS,
  "was cut short and cached": () => new Map([...release].map(([path, bytes]) => [path, path.endsWith("expert.bin") ? bytes.subarray(0, 999) : bytes])),
})) {
  test(`the review says that a download of the weights ${what}, and tries again by itself`, async ({ ludo, page, host }) => {
    host.files = spoil();
    await ludo.review(SHARED_LINK);
    await expect(ludo.alert).toContainText("The Expert bot has not loaded");
    host.files = release;
    await expect(page.locator(".chart polyline")).toHaveCount(3);
    await expect(ludo.alert).toBeHidden();
  });
}

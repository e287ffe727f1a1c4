import { table } from "./support/ludo.js";
import { expect, expectPosition, test } from "./support/test.js";

const card = (ludo, name) => ludo.dialog.locator(`[data-preset="${name}"]`);

async function submitName(ludo, name) {
  await ludo.page.getByRole("textbox").fill(name);
  await ludo.page.keyboard.press("Enter");
}

test("a family changes a preset, saves it by name, and finds it on the first screen and in the game", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.press("rules");
  await expect(ludo.dialog.locator("[data-preset]").filter({ hasText: /[0-9] min/ })).toHaveCount(9);
  await card(ludo, "popular-apps").click();
  await ludo.press("own-rules");
  await ludo.choose("Head start", "1");
  await ludo.press("close");
  await card(ludo, "classic").click();
  await ludo.press("unsaved-rules");
  await ludo.press("keep-rules");
  for (const [name, complaint] of [[" ", "Type a name"], ["classic", "taken"], ["W".repeat(25), "Too long"]]) {
    await submitName(ludo, name);
    await expect(ludo.alert).toContainText(complaint);
  }
  await submitName(ludo, "<b>Gran</b>");
  await expect(card(ludo, "family")).toHaveAttribute("aria-pressed", "true");
  await ludo.open();
  await expect(page.getByTestId("rules")).toContainText("<b>Gran</b>");
  await ludo.press("start");
  await expectPosition(ludo, "x,x,x,0/x,x,x,0/x,x,x,0/x,x,x,0 r 0");
  await ludo.menu("house-rules");
  await expect(ludo.dialog.getByRole("heading", { level: 3 })).toHaveText(["Blockades", "Six with no move", "Roll after the goal", "Head start"]);
});

test("with five sets, one is replaced, renamed and deleted", async ({ ludo, page }) => {
  const own_sets = [..."abcde"].map((name, index) => ({ name, rules: `dice=two head-start=${index}` }));
  await ludo.openWith({ own_sets, setup: table("h-n-", { rules: "finish=bounce" }) });
  await ludo.press("rules");
  await ludo.press("keep-rules");
  await expect(ludo.alert).toContainText("can save five");
  await ludo.button("Replace “b”").click();
  await expect(ludo.dialog).toContainText("will be lost");
  await ludo.press("confirm");
  await ludo.button("Rename or delete “b”").click();
  await submitName(ludo, "Bouncy");
  await expect(page.getByRole("button", { name: /^Bouncy/, pressed: true })).toContainText("and back");
  await ludo.button("Rename or delete “a”").click();
  await page.keyboard.press("Escape");
  await expect(ludo.button("Rename or delete “a”")).toBeFocused();
  await ludo.button("Rename or delete “c”").click();
  await ludo.button("Delete").click();
  await ludo.press("confirm");
  await expect(card(ludo, "family").locator("b")).toHaveText(["a", "Bouncy", "d", "e"]);
});

test("a rule's board follows its value, and a rule without effect says so", async ({ ludo, page }) => {
  await ludo.openWith({ pace: "instant" });
  await ludo.press("rules");
  await ludo.press("own-rules");
  await expect(page.getByRole("switch", { name: "Three tries", checked: false })).toContainText("you get three tries");
  const finish = page.locator('[data-rule="finish"]');
  await ludo.button("Try it: Reaching the goal").click();
  await ludo.choose("Reaching the goal", "Bounce");
  await finish.locator(".throw").click();
  await finish.locator('[data-piece="r:54"][data-movable]').press("Enter");
  await expect(finish.locator('[data-piece="r:55"]')).toBeVisible();
  await ludo.choose("Safe squares", "All");
  await expect(page.getByText("No effect, as nothing is captured.")).toHaveCount(4);
});

import { expect, expectPosition, test } from "./support/test.js";

const GOOD = "position=x,x,x,x/-/x,x,x,x/-_r_0";

const BAD_LINKS = [
  ["position=x,x,x/-/x,x,x,x/-_r_0", "Red needs exactly four pieces"],
  ["position=x,x,x,57/-/x,x,x,x/-_r_0", "“57” is not a place for a piece"],
  ["position=x,x,x,x/-/-/-_r_0", "at least two colours"],
  ["position=x,x,x,x/-/x,x,x,x/-_g_0", "Green’s turn, but that seat is empty"],
  ["position=x,x,x,4/-/x,x,x,30/-_r_0", "cannot share square 4"],
  ["seats=h-n-", "no position"],
  [`${GOOD}&dice=7`, "“dice” cannot be “7”"],
  [`${GOOD}&seats=hnn-`, "disagree on whether Green plays"],
  [`${GOOD}&rules=teams:on`, "Teams need all four colours"],
  [`${GOOD}&pace=<img/src=x>&dice=1`, "cannot be “<img/src=x>”"],
  [`${GOOD}&dice=${"1".repeat(4100)}`, "longer than 4 kB"],
  ["%E0%A4%A&&==", "A practice link has no"],
];

test("a bad link names its cause and leads to the setup", async ({ ludo, page }) => {
  await ludo.open("#position=nonsense");
  for (const [link, cause] of BAD_LINKS) {
    await page.goto(`${ludo.url}#${link}`);
    await expect(ludo.alert).toContainText(cause);
  }
  await ludo.press("new-game");
  await expect(page.getByTestId("start")).toBeVisible();
  await expect(page).toHaveURL(ludo.url);
});

test("a link typed over another opens without a reload", async ({ ludo, page }) => {
  await ludo.open("#position=nonsense");
  await page.goto(`${ludo.url}#${GOOD}`);
  await expectPosition(ludo, "x,x,x,x/-/x,x,x,x/- r 0");
});

for (const name of ["<img/src=x/onerror=y()>", "{ $roll } %s \\n \"", "น้ำผึ้ง", "ليلى", "👩‍👩‍👧‍👦🇹🇭"]) {
  test(`a name stays text, in the game and after a reload: ${name}`, async ({ ludo, page }) => {
    await ludo.open();
    await ludo.setSeat("red", { name });
    await ludo.press("start");
    await expect(ludo.headline).toContainText(name.slice(0, 6));
    await ludo.resume();
    await expect(ludo.seat("red").locator(".name")).toHaveText(name);
    await expect(page.locator("img")).toHaveCount(0);
  });
}

test("a name is cut at 24 graphemes or 256 bytes, and the player is told", async ({ ludo, page }) => {
  await ludo.open();
  await ludo.seat("red").click();
  const field = page.getByLabel("Name for Red");
  await field.fill("ที่".repeat(24));
  await expect(ludo.alert).toBeHidden();
  await field.fill("ที่".repeat(25));
  await expect(ludo.alert).toContainText("Too long");
  await field.fill("👩‍👩‍👧‍👦".repeat(11));
  await expect(ludo.alert).toContainText("Too long");
  await ludo.press("done");
  await ludo.press("start");
  await expect(page.locator('[data-seat="red"] .name')).toHaveText("👩‍👩‍👧‍👦".repeat(10));
});

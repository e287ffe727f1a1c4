import { SHARED_LINK, SHARED_TEXT } from "./support/saved.js";
import { expect, expectPosition, test } from "./support/test.js";

const board = (page) => page.locator(".replay [data-position]");
const slider = (page) => page.locator('.chart[data-ready="true"]').getByRole("slider");

test("the chart has a line for each colour and a table, and the board follows steps, keys and drags", async ({ ludo, page }) => {
  await ludo.review(SHARED_LINK);
  await expect(page.locator(".chart polyline")).toHaveCount(3);
  await expect(page.getByRole("table").getByRole("cell")).toHaveCount(8 * 3);
  for (let step = 0; step < 4; step++) await ludo.press("review-next");
  await expect(board(page)).toHaveAttribute("data-position", "x,x,x,0/x,x,x,x/x,x,x,x/- r 1");
  await slider(page).press("ArrowRight");
  await expect(board(page)).toHaveAttribute("data-position", "x,x,x,5/x,x,x,x/x,x,x,x/- g 0");
  await expect(slider(page)).toHaveAttribute("aria-valuetext", /^Roll 6 of \d+.* Pip \d+%/);

  await slider(page).hover();
  await page.mouse.down();
  await page.mouse.move(389, (await slider(page).boundingBox()).y + 20, { steps: 5 });
  await page.mouse.up();
  await expect(board(page)).toHaveAttribute("data-position", /^56,56,56,56/);
  await expect(page.locator(".legend li")).toContainText(["100%", " 0%", " 0%"]);
});

test("the review opens on its story, and Play runs the game to its end in half a minute", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.review(SHARED_LINK);
  await expect(page.locator(".story")).toContainText("The lead changed");
  await expect(page.locator(".turning-point").nth(2)).toBeVisible();
  await expect(page.getByTestId("film")).toBeInViewport({ ratio: 1 });
  await ludo.stopClock();
  await ludo.press("film");
  const rolls = Number(await slider(page).getAttribute("max"));
  await page.clock.runFor(15_000);
  expect(Number(await slider(page).inputValue()) / rolls).toBeCloseTo(0.5, 1);
  await page.clock.runFor(16_000);
  await expect(slider(page)).toHaveValue(String(rolls));
  await expect(page.getByTestId("film")).toHaveAccessibleName("Watch the replay");
});

test("a person gets luck and captures, and a bot gets no card", async ({ ludo, page }) => {
  await ludo.review(SHARED_LINK);
  const count = (pattern) => SHARED_TEXT.match(pattern)?.length ?? 0;
  const [made, suffered] = [count(/^Red .*captures/gm), count(/captures red/g)];
  await expect(page.locator('[data-review="red"] dd')).toHaveText([/[−+]\d+ points\.$/, `Made: ${made}. Suffered: ${suffered}.`]);
  await expect(page.locator('[data-review="green"]')).toHaveCount(0);
});

test("the figures are called rough under house rules, and only there", async ({ ludo, page }) => {
  for (const [rules, count] of [["to-win:4", 0], ["blockades:none", 1]]) {
    await ludo.practise("55,56,56,56/-/x,x,x,x/- r 0", { seats: "h-n-", dice: 1, rules });
    await ludo.roll();
    await ludo.press("review");
    await expect(page.locator('[data-review="red"]')).toContainText("The dice were");
    await expect(page.getByText("the figures are rough")).toHaveCount(count);
  }
});

test("Play from here opens that moment as practice, and Back returns to it", async ({ ludo, page }) => {
  await ludo.review(SHARED_LINK);
  await slider(page).fill("4");
  await ludo.press("play-from-here");
  await expectPosition(ludo, "x,x,x,0/x,x,x,x/x,x,x,x/- r 1");
  await expect(ludo.board).toContainText("Practice");
  await ludo.die.click();
  await expect(ludo.log).toContainText("rolled 5");
  await page.goBack();
  await expect(slider(page)).toHaveValue("4");
  expect(await ludo.storage()).toEqual({});
});

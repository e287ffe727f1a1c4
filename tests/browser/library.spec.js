// The cards, the library and the backup on screen. What they do to the store is tested in Rust.
import { readFile } from "node:fs/promises";
import { Ludo, QUICK, table } from "./support/ludo.js";
import { OLD_STORAGE, saved, SHARED_LINK } from "./support/saved.js";
import { expect, expectPosition, test } from "./support/test.js";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1";
const MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15";

async function finishAGame(ludo) {
  await ludo.start(table("nnnn", { rules: QUICK }));
  await ludo.playToTheEnd();
}

test("Play asks nothing, and Monday's game lies on the first screen beside Tuesday's", async ({ ludo, page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00");
  await ludo.start(table("hnn-", { names: { red: "Mai" }, rules: "head-start=2" }));
  await ludo.playFor(12);
  const monday = await ludo.position();
  await page.clock.setFixedTime("2027-03-02T12:00");
  await ludo.menu("new-game");
  await ludo.choose("Players", "2");
  await page.locator('[data-preset="quick"]').click();
  await ludo.press("start");
  await page.clock.setFixedTime("2027-03-03T12:00");
  await ludo.open();
  const cards = page.getByTestId("resume");
  await expect(cards).toContainText(["Resume Quick · Yesterday", "Resume House rules · Monday"]);
  await expect(cards.last().locator(".avatar")).toHaveCount(3);
  await expect(cards.last().locator(".dots circle")).toHaveCount(12);
  await cards.last().click();
  await expectPosition(ludo, monday);
});

test("a finished game has the same screen when won, from the library and from a link", async ({ ludo, page }) => {
  const shown = () => page.locator("[data-place], [data-testid=highlight] b").allInnerTexts();
  await finishAGame(ludo);
  const whenWon = await shown();
  await ludo.open();
  await ludo.menu("past-games");
  await ludo.press("finished");
  await expect.poll(shown).toEqual(whenWon);
  await page.getByTestId("highlight").first().click();
  await expect(page.locator(".highlight-replay [data-position]")).toBeVisible();
  await ludo.press("close");
  await ludo.press("play-on");
  await expect(page.getByTestId("play-on")).toBeHidden();
  await ludo.open(SHARED_LINK);
  await expect(page.locator("[data-place]")).toHaveCount(3);
  await expect(page.getByTestId("highlight").first()).toBeVisible();
});

test("the podium of a Quick game goes by the squares that were left", async ({ ludo, page }) => {
  await ludo.practise("x,x,0,54/x,x,x,55/x,x,30,35/x,x,25,37 r 0", { seats: "hhhh", dice: 2, rules: "finish:any,head-start:2,to-win:1" });
  await ludo.roll();
  await ludo.move(54);
  expect(await page.locator("[data-place]").evaluateAll((all) => all.map((it) => it.dataset.place))).toEqual(["r:1", "g:2", "b:3", "y:4"]);
});

test("the library is a grid on a tablet, rematches a game, and says so before it deletes an unfinished one", async ({ ludo, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await ludo.openOn(OLD_STORAGE);
  await ludo.menu("past-games");
  const games = page.locator("[data-game]");
  expect(new Set(await games.evaluateAll((all) => all.map((it) => it.offsetTop))).size).toBe(1);
  for (const [index, text, answer] of [[1, "It cannot be brought back.", "cancel"], [0, "This game is unfinished. It cannot be brought back.", "confirm"]]) {
    await games.nth(index).getByTestId("delete").click();
    await expect(ludo.dialog.locator("p")).toHaveText(text);
    await ludo.press(answer);
  }
  await expect(games).toHaveCount(2);
  await games.last().getByTestId("rematch").click();
  await expect(ludo.seat("yellow")).toHaveAccessibleName(/Easy bot/);
});

test("the library lists more when asked, and Back returns to the same place", async ({ ludo, page }) => {
  await ludo.start(table("n-n-", { rules: "head-start=4 to-win=1 finish=any enter=any safe=all" }));
  for (let game = 1; game < 14; game++) await ludo.press("rematch");
  await ludo.press("new-game");
  await ludo.menu("past-games");
  const games = page.getByTestId("finished");
  await expect(games).toHaveCount(12);
  await ludo.press("more-games");
  await games.nth(13).click();
  await ludo.press("back");
  await expect(games.nth(13)).toBeInViewport();
});

test("a backup is saved as a file, and restores the games in another browser", async ({ ludo, page, browser }) => {
  await ludo.openOn(OLD_STORAGE);
  await ludo.menu("past-games");
  const [download] = await Promise.all([page.waitForEvent("download"), ludo.press("backup")]);
  const file = await readFile(await download.path());

  const other = new Ludo(await browser.newPage(), ludo.url);
  await other.open();
  await other.menu("past-games");
  for (const [bad, cause] of [[file.subarray(0, -9), "cut short"], [file.map((it) => (it < 128 ? it : 0xe9)), "damaged"], [saved("shared-v1.txt"), "not a Ludo backup"], [Buffer.alloc(20_000_001), "over 20 MB"]]) {
    await other.pick("restore", bad);
    await expect(other.alert).toContainText(cause);
  }
  expect(await other.storage()).toEqual({});
  const said = other.page.getByRole("status").locator("p");
  await other.pick("restore", Buffer.from(`\ufeff${file}`, "utf16le"));
  await expect(said).toHaveText(["Games restored: 3.", "People restored: 2.", "Sets of rules restored: 1.", "Settings restored."]);
  await other.pick("restore", file);
  await expect(said).toHaveText(["Everything in this backup is already here."]);
  await other.press("resume");
  await expectPosition(other, "x,x,18,19/x,x,x,13/x,x,x,33/x,x,7,56 r 0");
  await other.page.close();
});

test("where there is a share sheet, the backup goes to it", async ({ ludo, page }) => {
  await page.addInitScript(() => Object.assign(navigator, { canShare: () => true, share: async ({ files }) => (window.shared = await files[0].text()) }));
  await ludo.openOn(OLD_STORAGE);
  await ludo.menu("past-games");
  await ludo.press("backup");
  await expect.poll(() => page.evaluate(() => window.shared && JSON.parse(window.shared).games.length)).toBe(3);
});

test("when the storage runs out, the result says so and leads to a backup and the oldest games", async ({ ludo, page }) => {
  await ludo.openOn({ ...OLD_STORAGE, "ludo.settings": JSON.stringify({ pace: "instant", setup: table("n-n-", { rules: QUICK }) }) });
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch { /* The next is half as much. */ }
    }
  });
  await ludo.press("start");
  await expect(ludo.result.getByRole("alert")).toHaveText("This game cannot be saved. The storage is full.");
  await ludo.press("make-room");
  await expect(page.getByTestId("backup")).toBeVisible();
  await ludo.press("delete-oldest");
  await expect(ludo.dialog).toContainText("Finished games to be deleted: 1.");
  await ludo.press("confirm");
  await expect(ludo.alert).toBeHidden();
  await ludo.open();
  await ludo.menu("past-games");
  await expect(page.locator("[data-game]")).toHaveCount(3);
});

test("in full storage a set of rules is not saved, and the sheet says why", async ({ ludo, page }) => {
  await ludo.openWith({ setup: table("h-n-", { rules: "safe=all" }) });
  await ludo.fillStorage();
  await ludo.press("rules");
  await ludo.press("keep-rules");
  await page.getByRole("textbox").fill("Sundays");
  await ludo.press("save-set");
  await expect(ludo.dialog.getByRole("alert")).toHaveText("The change could not be saved. The storage is full.");
});

for (const [browser, userAgent, step] of [["an iPhone", IPHONE, "Add to Home Screen"], ["Safari on a Mac", `${MAC} Version/17.5 Safari/605.1.15`, "Add to Dock"]]) {
  test.describe(`on ${browser}`, () => {
    test.use({ userAgent });

    test("after its first game a family is told how to install and bring its games, until it has read that", async ({ ludo, page }) => {
      const advice = page.getByTestId("keep-games");
      await ludo.open();
      await expect(advice).toBeHidden();
      await finishAGame(ludo);
      await expect(advice).toContainText("7 days");
      await advice.click();
      await expect(page.locator(".steps li")).toContainText(["Save a backup", step, "Restore"]);
      await ludo.press("done");
      await ludo.open();
      await expect(advice).toBeHidden();
    });
  });
}

for (const [browser, userAgent, standalone] of [["an installed app", IPHONE, true], ["Chrome on a Mac", `${MAC} Chrome/126.0 Safari/537.36`, false]]) {
  test.describe(`in ${browser}`, () => {
    test.use({ userAgent });

    test("nothing is said of games being deleted", async ({ ludo, page }) => {
      await page.addInitScript((standalone) => (navigator.standalone = standalone), standalone);
      await ludo.openOn(OLD_STORAGE);
      await ludo.menu("past-games");
      await expect(page.getByTestId("backup")).toBeVisible();
      await expect(page.getByTestId("keep-games")).toBeHidden();
    });
  });
}

import { table } from "./support/ludo.js";
import { OLD_STORAGE } from "./support/saved.js";
import { expect, expectPhase, expectPosition, expectStandstill, seeded, test } from "./support/test.js";

const HEAD_START = table("h-n-", { rules: "head-start=2" });

async function state(ludo) {
  const phase = await ludo.settled();
  return [phase, await ludo.position(), phase === "pick" && (await ludo.board.getAttribute("data-roll"))];
}

async function tapWhatIsDue(ludo) {
  await ludo.tap((await ludo.settled()) === "roll" ? ludo.die : ludo.page.locator("[data-move]").last());
}

/** Kills the page's process, as a system short of memory does, and opens the app again. */
async function kill(ludo, session) {
  const renderers = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    // To `kill`, the id 0 of a process that is yet to start would mean our whole group.
    return processInfo.filter(({ type, id }) => type === "renderer" && id > 0).map(({ id }) => id);
  };
  const [killed, crash] = [await renderers(), ludo.page.waitForEvent("crash")];
  for (const id of killed) process.kill(id, "SIGKILL");
  await crash;
  // Until the browser has noticed every death, it may give a new tab to a dead process.
  await expect.poll(async () => (await renderers()).filter((id) => killed.includes(id))).toEqual([]);
  const next = await ludo.otherTab();
  await ludo.page.close();
  return next;
}

for (const [pace, kills, longestWait] of [["brisk", 4, 1800], ["instant", 8, 20]]) {
  test(`killed at ${kills} random moments of a game at the ${pace} pace, it resumes as if nothing had happened`, async ({ ludo, browser }) => {
    await ludo.start(HEAD_START);
    const undisturbed = [];
    while (undisturbed.length < kills) {
      await tapWhatIsDue(ludo);
      undisturbed.push(await state(ludo));
    }
    await ludo.page.evaluate(() => localStorage.clear());

    const [session, random] = [await browser.newBrowserCDPSession(), seeded(kills)];
    await ludo.start(HEAD_START, { pace });
    for (const expected of undisturbed) {
      await tapWhatIsDue(ludo);
      await new Promise((resolve) => setTimeout(resolve, random() * longestWait));
      ludo = await kill(ludo, session);
      await ludo.resume();
      expect(await state(ludo)).toEqual(expected);
    }
  });
}

test("what the last release stored opens: the game in progress, the past games and the people", async ({ ludo, page }) => {
  await ludo.openOn(OLD_STORAGE);
  await expect(ludo.seat("red")).toHaveAccessibleName("Mia, Person");
  await expect(ludo.alert).toBeHidden();
  await ludo.resume();
  await expectPosition(ludo, "x,x,18,19/x,x,x,13/x,x,x,33/x,x,7,56 r 0");
  await page.goBack();
  await ludo.menu("past-games");
  await expect(page.getByTestId("finished")).toContainText(["Bolt wins!", "Pip wins!"]);
});

test("a save that is cut short is set aside, and the last good one is offered", async ({ ludo }) => {
  await ludo.start(HEAD_START);
  await ludo.playFor(5);
  const [before, key] = [await state(ludo), await ludo.gameKey()];
  const damaged = (await ludo.stored(key)).slice(0, -40);
  await ludo.store(key, damaged);
  await ludo.open();
  await expect(ludo.alert).toContainText(["damaged", "last good copy"]);
  await ludo.press("resume");
  expect(await state(ludo)).toEqual(before);
  expect(await ludo.stored(`${key}-damaged-1`)).toBe(damaged);
});

for (const [what, [why, spoil]] of Object.entries({
  full: ["The storage is full.", () => (Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); })],
  denied: ["The storage cannot be read.", () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } })],
})) {
  test(`with storage ${what} the game plays on, and says that it cannot be saved`, async ({ ludo, page }) => {
    await page.addInitScript(spoil);
    await ludo.open();
    await ludo.press("start");
    await expect(ludo.alert).toHaveText(`This game cannot be saved. ${why}`);
    await ludo.die.click();
    await expect(ludo.log).toContainText("Red rolled");
  });
}

test("a game asks for persistent storage", async ({ ludo, page }) => {
  await page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)));
  await ludo.start(HEAD_START);
  await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
});

test("a tab takes a game over by resuming it, and the other says so and can play its own", async ({ ludo }) => {
  await ludo.start(HEAD_START);
  await ludo.playFor(2);
  const other = await ludo.otherTab();
  await other.open();
  await ludo.playFor(2);
  const latest = await state(ludo);
  await other.press("resume");
  expect(await state(other)).toEqual(latest);
  await expect(ludo.alert).toContainText("another window");
  await expect(ludo.board).toBeHidden();

  await ludo.press("start");
  await ludo.playFor(2);
  expect(await other.playFor(2)).toMatch(/roll|pick/);
  await expect(ludo.board).toBeVisible();
});

test("a seat's sheet outlasts another tab taking the seat away, and closing it adds nobody", async ({ ludo, page }) => {
  const other = await ludo.otherTab();
  await ludo.open();
  await ludo.seat("blue").click();
  await other.open();
  await other.choose("Players", "2");
  await expect(page.getByRole("group", { name: "Colour" })).toBeHidden();
  await ludo.press("close");
  await ludo.press("start");
  await expect(page.locator("[data-seat]")).toHaveCount(2);
});

test("bots wait while the app is hidden, and go on when it returns", async ({ ludo, page }) => {
  await page.clock.install();
  await ludo.start(table("nnnn"), { pace: "brisk" });
  await expect(ludo.log).toContainText("Pip rolled");
  await ludo.setHidden(true);
  await expectStandstill(ludo);
  const { length } = await ludo.letters();
  await ludo.setHidden(false);
  await expect.poll(async () => (await ludo.letters()).length).toBeGreaterThan(length);
});

test("turning the device in mid-move loses nothing", async ({ ludo, page }) => {
  await ludo.practise("x,x,x,1/-/x,x,x,32/- r 0", { seats: "h-h-", dice: 5, pace: "calm" });
  await ludo.die.click();
  await expect(page.locator(".moving")).toBeVisible();
  await page.setViewportSize({ width: 844, height: 390 });
  await expectPosition(ludo, "x,x,x,6/-/x,x,x,x/- r 0");
});

test("Back closes a dialog, then leaves the board with the game kept, then leaves the app", async ({ ludo, page }) => {
  await ludo.start(HEAD_START);
  await ludo.menu("help");
  await expect(ludo.dialog).toBeVisible();
  await page.goBack();
  await expectPhase(ludo, "roll");
  await page.goBack();
  await expect(page.getByTestId("resume")).toBeVisible();
  await page.goBack();
  await expect(page).not.toHaveURL(ludo.url);
});

test("an event from the page that cannot be read does not end the later ones", async ({ ludo, page }) => {
  await ludo.start(HEAD_START);
  await ludo.setHidden("neither");
  await page.goBack();
  await expect(page.getByTestId("resume")).toBeVisible();
});

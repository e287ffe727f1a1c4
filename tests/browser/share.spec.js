import { readFile } from "node:fs/promises";
import { QUICK, table } from "./support/ludo.js";
import { SHARED_LINK, SHARED_TEXT } from "./support/saved.js";
import { expect, test } from "./support/test.js";

const WINNER = /น้ำผึ้ง "Bee".* wins!/;

const title = (page) => page.getByRole("heading", { level: 2 });

async function openTheField(ludo) {
  await ludo.open();
  await ludo.menu("past-games");
  await ludo.page.getByText("Open a shared game").click();
}

async function paste(ludo, text) {
  await openTheField(ludo);
  await ludo.page.getByLabel("Paste its text or link here").fill(text);
  await ludo.press("open");
}

async function openFile(ludo, buffer) {
  await openTheField(ludo);
  await ludo.pick("open-file", buffer);
}

test("a game goes out as a link, a copied text and a file, and each opens as the same game", async ({ ludo, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await ludo.start(table("nnnn", { names: { red: "<b>A&B</b> #1: 100%" }, rules: QUICK }));
  await page.getByTestId("share-game").click({ timeout: 60_000 });
  await ludo.button("Share a link").click();
  await expect(ludo.dialog).toContainText("the game cannot go on afterwards.");
  await ludo.press("confirm");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("#game=");
  const copied = async (id) => {
    await page.locator(`[data-copy="${id}"]`).click();
    await expect(page.locator(".toast")).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const [link, text] = [await copied("shared-link"), await copied("shared-text")];
  await expect(page.locator(".toast")).toBeEmpty();
  const [download] = await Promise.all([page.waitForEvent("download"), ludo.button("Save as a file").click()]);
  expect(link.length).toBeLessThan(2000);
  expect(text).toContain("Red: normal <b>A&B</b> #1: 100%\n");

  const file = await readFile(await download.path());
  for (const open of [() => ludo.open(new URL(link).hash), () => paste(ludo, link), () => paste(ludo, text), () => openFile(ludo, file)]) {
    await open();
    await expect(page.locator(".podium .red .name")).toHaveText("<b>A&B</b> #1: 100%");
    await ludo.press("review");
    await ludo.press("share-game");
    await expect(page.locator("#shared-text")).toHaveValue(text);
  }
});

test("opening a shared game leaves the game in progress alone", async ({ ludo, page }) => {
  await ludo.start(table("h-n-"));
  await ludo.playFor(4);
  const before = await ludo.record();
  await ludo.open(SHARED_LINK);
  await expect(title(page)).toHaveText(WINNER);
  await paste(ludo, SHARED_TEXT);
  await expect(title(page)).toHaveText(WINNER);
  await ludo.press("back");
  await ludo.press("back");
  await expect(page.getByTestId("resume")).toBeVisible();
  expect(await ludo.record()).toEqual(before);
});

test("a text opens after a chat app or an editor has had it", async ({ ludo, page }) => {
  await paste(ludo, `Look who won!\n\n${SHARED_TEXT.replaceAll(": ", " :\u00a0 ").replaceAll("\n", "\n\n").replaceAll("pass", "PASS")}`);
  await expect(title(page)).toHaveText(WINNER);
  await openFile(ludo, Buffer.from(`\ufeff${SHARED_TEXT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(title(page)).toHaveText(WINNER);
});

for (const [text, cause] of [
  [SHARED_TEXT.replace("Red 3: pass", "Red 2: pass"), "Line 10: The game’s own dice give 3, not 2."],
  [SHARED_TEXT.replace("Red 5: 0 to 5", "Red 5: 1 to 6"), "Line 14: A move is against the rules."],
  [SHARED_TEXT.split("\n").slice(0, 40).join("\n"), "It stops before the end of the game."],
  [SHARED_TEXT.replaceAll("\n", " "), "Its line breaks have been lost."],
  ["Dinner is at six", "There is no game in it."],
]) {
  test(`a bad text is refused, and stays in the field: ${cause}`, async ({ ludo, page }) => {
    await paste(ludo, text);
    await expect(ludo.alert).toContainText(cause);
    await expect(page.getByRole("textbox")).toHaveValue(text);
  });
}

test("a file over 1 MB or in another encoding and a link that was cut short are refused", async ({ ludo }) => {
  await openFile(ludo, Buffer.alloc(1_000_001, " "));
  await expect(ludo.alert).toContainText("over 1 MB");
  await ludo.pick("open-file", Buffer.from(SHARED_TEXT.replace(/person .*/, "person José"), "latin1"));
  await expect(ludo.alert).toHaveText("It cannot be read as text.");
  await ludo.open(SHARED_LINK.slice(0, -50));
  await expect(ludo.alert).toContainText("stops before the end");
});

test.describe("on an iPhone's Home Screen", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X)" });

  test("a file goes to the share sheet, and is never downloaded", async ({ ludo, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true, canShare: () => !window.shared, share: async ({ files }) => (window.shared = files[0].name) }));
    await ludo.open(SHARED_LINK);
    await ludo.press("share-game");
    await ludo.press("save-text");
    await expect.poll(() => page.evaluate(() => window.shared)).toMatch(/^ludo-.*\.txt$/);
    await ludo.press("save-text");
    await expect(page.locator(".toast")).toHaveText("The file could not be written.");
  });
});

test("Android's activity is asked to save a backup, and its answer is shown", async ({ ludo, page }) => {
  await page.addInitScript(() => (window.ludoHost = { paintBars() {}, keepAwake() {}, voices: () => "[]", saveFile: (name) => window.ludoSaved(name) }));
  await ludo.open();
  await ludo.menu("past-games");
  await ludo.press("backup");
  await expect(page.locator(".toast")).toHaveText(/^Saved as ludo-backup-.*\.json$/);
});

import { table } from "./support/ludo.js";
import { expect, expectPhase, expectPosition, test } from "./support/test.js";

const ONLINE = { name: "Cloud", lang: "en-GB", localService: false };
const LOCAL = { name: "Here", lang: "en_US", localService: true };

/** An engine with these voices, which notes what it is given in `window.said`. */
function installEngine(page, voices) {
  return page.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    const speak = (it) => it.text.trim() && (window.said.push(`${it.voice.name}: ${it.text}`), setTimeout(it.onend, 20));
    Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
  }, voices);
}

test("a helping hand is chosen at the seat, and shows there and in the game", async ({ ludo }) => {
  await ludo.openWith({ setup: table("h-n-") });
  await ludo.seat("red").click();
  await expect(ludo.dialog).not.toContainText("begin at the goal");
  await ludo.choose("Helping hand", "A lot");
  await expect(ludo.dialog).toContainText(/2 pieces begin at the goal.*The dice stay fair/);
  await ludo.press("done");
  await expect(ludo.seat("red")).toContainText("Helping hand");
  await ludo.press("start");
  await expectPosition(ludo, "x,x,56,56/-/x,x,x,x/- r 0 helped:r");
  await expect(ludo.seat("red").locator(".helped")).toBeVisible();
});

test("a First game points at the die, offers the voice once, and speaks only with a voice of the device", async ({ ludo, page }) => {
  await installEngine(page, [ONLINE, LOCAL]);
  await ludo.openWith({ setup: table("h-e-", { names: { red: "Mia" } }) });
  await page.locator('[data-preset="first-game"]').click();
  await ludo.press("start");
  await expect(page.locator(".hand")).toHaveCSS("opacity", "1", { timeout: 3000 });
  await expect(page.getByTestId("race")).toBeHidden();
  await ludo.press("try-voice");
  await ludo.roll();
  expect((await page.evaluate(() => window.said)).slice(0, 2)).toEqual(["Here: Mia, your turn.", expect.stringMatching(/^Here: [1-6]$/)]);
  await ludo.press("menu");
  await ludo.press("voice");
  await ludo.resume();
  await expect(page.getByTestId("try-voice")).toBeHidden();
  expect(await page.evaluate(() => window.said)).toEqual([]);
});

test("Apple's novelty voices come last, though every voice claims to be the default", async ({ ludo, page }) => {
  const ids = ["com.apple.speech.synthesis.voice.Albert", "com.apple.eloquence.en-US.Eddy", "com.apple.voice.compact.en-US.Samantha"];
  await installEngine(page, ids.map((id) => ({ ...LOCAL, default: true, voiceURI: id, name: id.split(".").at(-1) })));
  await ludo.start(table("h-n-"), { voice: true });
  await ludo.roll();
  expect((await page.evaluate(() => window.said)).at(-1)).toMatch(/^Samantha: /);
});

test("with no voice for the language on the device, the switch says so", async ({ ludo, page }) => {
  await installEngine(page, [ONLINE, { ...LOCAL, lang: "de-DE" }]);
  await ludo.start(table("h-n-"), { voice: true });
  await ludo.press("menu");
  await expect(page.getByTestId("voice")).toContainText("no voice for this language");
  await expect(page.getByTestId("voice")).not.toBeChecked();
  expect(await page.evaluate(() => window.said)).toEqual([]);
});

test("people leave, come back and join under Players, and a tap on a face does nothing", async ({ ludo, page }) => {
  await ludo.start(table("h-h-", { names: { yellow: "Papa" } }));
  await ludo.seat("yellow").click();
  await expect(ludo.dialog).toBeHidden();
  await ludo.menu("players");
  await ludo.pressAt("yellow", "leave");
  await ludo.pressAt("blue", "join");
  await ludo.press("close");
  await ludo.pressAt("green", "join");
  await page.getByRole("textbox").fill("Gran");
  await ludo.choose("Helping hand", "A little");
  await ludo.press("done");
  await ludo.resume();
  await expectPosition(ludo, "x,x,x,x/x,x,x,56/x,x,x,x/- r 0 helped:g");
  await expect(ludo.seat("yellow")).toHaveAccessibleName(/^Papa, Normal bot/);
  await ludo.menu("players");
  await ludo.pressAt("yellow", "come-back");
  await ludo.press("unpause");
  await expect(ludo.seat("yellow")).toHaveAccessibleName(/^Papa, Person/);
});

test("a remembered child who takes over a seat is shown without a helping hand, and one tap gives it back", async ({ ludo, page }) => {
  await ludo.start(table("h-n-"), { people: [{ player: "person", name: "Mia", face: "cat", help: "lot" }] });
  await ludo.menu("players");
  await ludo.pressAt("yellow", "take-seat");
  await expect(ludo.dialog).toContainText("A helping hand cannot be added");
  await expect(page.locator(".helped")).toHaveCount(0);
  await ludo.button("Mia").click();
  await expect(page.locator('[data-player-at="yellow"]')).toContainText("Mia");
  await ludo.pressAt("yellow", "give-back");
  await expect(page.locator('[data-player-at="yellow"]')).toContainText("Zap");
});

test("Finish for us can be stopped, also at a table with a real die", async ({ ludo, page }) => {
  await ludo.start(table("hhhh", { real_die: true }), { pace: "brisk" });
  await ludo.finish();
  await ludo.press("stop");
  await expect.poll(() => ludo.rolls()).toBeGreaterThan(4);
  await expectPhase(ludo, "roll");
  await expect(page.locator("[data-face]")).toHaveCount(6);
});

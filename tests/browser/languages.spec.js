import { readdirSync, readFileSync } from "node:fs";
import { release } from "./support/host.js";
import { table } from "./support/ludo.js";
import { cutWords, gameLayoutFaults, scrolling, sidewaysScrolling, smallControls, wording } from "./support/measure.js";
import { press } from "./support/screens.js";
import { SHARED_LINK } from "./support/saved.js";
import { expect, test } from "./support/test.js";

const TEXTS = new URL("../../assets/text/", import.meta.url);
const setting = (code, id) => readFileSync(new URL(`${code}/language.ftl`, TEXTS), "utf8").match(new RegExp(`^${id} = (.*)`, "m"))[1];
const OTHERS = readdirSync(TEXTS).filter((code) => code !== "en");
const PHONES = [{ width: 320, height: 568 }, { width: 390, height: 844 }];
const THAI_FILE = [...release.keys()].find((path) => path.endsWith("/th.txt"));

const expectLanguage = (page, code) => page.waitForFunction((code) => document.documentElement.lang === code, code);

/** As another window would, so that the screen stays as it is. */
async function switchTo(page, language) {
  await page.evaluate((language) => {
    localStorage.setItem("ludo.settings", JSON.stringify({ ...JSON.parse(localStorage.getItem("ludo.settings")), language }));
    dispatchEvent(new Event("storage"));
  }, language);
  await expectLanguage(page, language);
}

/** What is wrong at either size, or reads as it did in `english`. */
async function faultsOf(page, code, english, measures) {
  // A single word, such as "Menu", can be the same in another language of the same alphabet.
  const telling = /[a-z]/i.test(setting(code, "language-name")) ? /[a-z]{3} [a-z]+ [a-z]{2}/i : /[a-z]{3}/i;
  const faults = (await page.evaluate(wording)).filter((text) => code !== "en" && english.includes(text) && telling.test(text)).map((text) => `“${text}” is English`);
  const all = [cutWords, sidewaysScrolling, smallControls, ...measures];
  for (const size of page.viewportSize().width === PHONES[0].width ? PHONES : PHONES.toReversed()) {
    await page.setViewportSize(size);
    const found = await page.evaluate(`[${all}].flatMap((measure) => measure())`);
    faults.push(...found.map((fault) => `at ${size.width}: ${fault}`));
  }
  return faults.map((fault) => `${code} ${fault}`);
}

/** One visit, from each screen to the next, with what to measure there besides the usual. */
const VISIT = [
  ["first screen", (ludo) => ludo.openWith({ pace: "instant", plays_forced_moves: false, setup: table("henx", { rules: "head-start=1 to-win=1" }) }), scrolling],
  ["rules", press("rules")],
  ["own rules", press("own-rules")],
  ["seat", (ludo) => ludo.press("done").then(() => ludo.seat("red").click())],
  ["help", press("close", "menu", "help")],
  ["roll", press("close", "start"), gameLayoutFaults],
  ["pick", (ludo) => ludo.roll(), gameLayoutFaults],
  ["menu", press("menu")],
  ["settings", press("settings")],
  ["languages", press("languages")],
  ["players", press("close", "close", "menu", "players")],
  ["result", (ludo) => ludo.press("unpause").then(() => ludo.finish()).then(() => ludo.result.waitFor()), scrolling],
  ["review", (ludo) => ludo.press("review").then(() => ludo.page.locator('[data-review][aria-busy="false"]').waitFor())],
  ["puzzle", (ludo) => ludo.open().then(() => ludo.press("puzzles")).then(() => ludo.cards.first().waitFor())],
  ["answer", (ludo) => ludo.cards.first().click().then(() => ludo.page.getByTestId("verdict").waitFor())],
  ["resume", (ludo) => ludo.start(table("hhhh")).then(() => ludo.playFor(1)).then(() => ludo.open()), scrolling],
  ["library", press("menu", "past-games")],
];

test.use({ reducedMotion: "reduce" });

test("in every language nothing on the main screens is cut, overlaps, scrolls sideways or is left in English", async ({ ludo, page }) => {
  test.slow();
  await page.clock.setSystemTime("2027-03-10T12:00");
  const faults = [];
  for (const [name, show, ...measures] of VISIT) {
    await show(ludo);
    const english = await page.evaluate(wording);
    for (const code of [...OTHERS, "en"]) {
      await switchTo(page, code);
      faults.push(...(await faultsOf(page, code, english, measures)).map((fault) => `${name}: ${fault}`));
    }
  }
  expect(faults).toEqual([]);
});

test("a practice link takes every language, and in none do the board, the seats or the cards mirror", async ({ ludo, page }) => {
  const faults = [];
  const leftToRight = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().left / 8)));
  const places = () => Promise.all([".game .piece", ".seat", "[data-move]"].map(leftToRight));
  let placesInEnglish;
  await ludo.open();
  for (const code of ["en", ...OTHERS]) {
    await page.evaluate((code) => (location.hash = `position=x,2,12,47/x,x,5,40/x,x,x,x/x,x,x,x_r_0&seats=hnnn&dice=6&pace=instant&lang=${code}`), code);
    await expectLanguage(page, code);
    await ludo.roll();
    faults.push(...(await faultsOf(page, code, [], [gameLayoutFaults])));
    await page.setViewportSize(PHONES[1]);
    placesInEnglish ??= await places();
    expect(await places(), code).toEqual(placesInEnglish);
    const menu = await page.getByTestId("menu").boundingBox();
    expect([await page.locator("html").getAttribute("dir"), menu.x > 195 ? "rtl" : "ltr"]).toEqual(Array(2).fill(setting(code, "language-direction")));
  }
  expect(faults).toEqual([]);
});

test("the language is changed in mid-game, and stays changed", async ({ ludo, page }) => {
  await ludo.start(table("h-h-", { rules: "head-start=2" }));
  await ludo.playFor(3);
  const position = await ludo.position();
  await press("menu", "settings", "languages")(ludo);
  await expect(ludo.dialog).toContainText("written by a computer model");
  await expect(page.locator(".languages button")).toHaveCount(1 + OTHERS.length);
  await ludo.button("ไทย").click();
  await expect(ludo.log).toContainText("ได้");
  await ludo.resume();
  expect([await ludo.position(), await page.title()]).toEqual([position, "ลูโด"]);
});

for (const [fault, spoil] of Object.entries({
  fails: (host) => (host.files = new Map(release).set(THAI_FILE, null)),
  stalls: (host) => (host.stalls = THAI_FILE),
})) {
  test(`when a language ${fault}, an Arabic game stays Arabic and says so`, async ({ ludo, page, host }) => {
    await ludo.start(table("h-h-"), { language: "ar" });
    spoil(host);
    await press("menu", "settings", "languages")(ludo);
    await ludo.button("ไทย").click();
    await expect(page.locator(".toast")).toContainText(/ไทย.*[ء-ي]/);
    await expect(page.locator("html")).toHaveAttribute("lang", "ar");
    expect(JSON.parse(await ludo.stored("settings")).language).toBe("ar");
  });
}

test.describe("on a Thai device", () => {
  test.use({ locale: "th-TH" });

  test("only Thai is downloaded, once, and before the program has started", async ({ ludo, page, host }) => {
    const asked = [];
    host.files = { get: (path) => (asked.push(path), release.get(path)) };
    await ludo.open();
    await expect(page.getByRole("heading")).toHaveText("ลูโด");
    expect(asked.filter((path) => /(?<!puzzles)\.txt$/.test(path))).toEqual([THAI_FILE]);
    // The program cannot start without the last of its scripts.
    expect(asked.indexOf(THAI_FILE)).toBeLessThan(asked.findLastIndex((path) => path.endsWith(".js")));
  });

  for (const [fault, bytes] of Object.entries({ missing: null, "cut short": release.get(THAI_FILE).subarray(0, -4) })) {
    test(`if Thai is ${fault}, English stands in and says so until Thai is chosen again`, async ({ ludo, page, host }) => {
      host.files = new Map(release).set(THAI_FILE, bytes);
      await ludo.open();
      await expect(ludo.alert).toHaveText("ไทย could not be loaded. Check the connection.");
      await expectLanguage(page, "en");
      host.files = release;
      await ludo.press("language");
      await ludo.button("ไทย").click();
      await expect(page.getByRole("heading")).toHaveText("ลูโด");
      await expect(ludo.alert).toBeHidden();
    });
  }

  test("if Thai stalls, the app starts in English and says so", async ({ ludo, page, host }) => {
    host.stalls = THAI_FILE;
    await page.goto(ludo.url);
    await expect(ludo.alert).toHaveText("ไทย could not be loaded. Check the connection.", { timeout: 30_000 });
  });

  test("with no language at all, the loading screen says so in Thai", async ({ ludo, page, host }) => {
    host.files = new Map([...release].filter(([path]) => !path.endsWith(".txt")));
    await page.goto(ludo.url);
    await expect(page.getByRole("alert")).toContainText("โหลดเกมไม่สำเร็จ", { useInnerText: true });
  });
});

test("in Urdu on a small phone, each step of the podium is higher than the next place's", async ({ ludo, page }) => {
  await ludo.openWith({ language: "ur" });
  await ludo.open(SHARED_LINK);
  await expect(page.locator("html")).toHaveAttribute("lang", "ur");
  for (const size of [{ width: 320, height: 568 }, { width: 360, height: 640 }, { width: 568, height: 320 }]) {
    await page.setViewportSize(size);
    const [first, second] = await Promise.all([1, 2].map((place) => page.locator(`.place-${place} .step`).boundingBox()));
    expect(first.y).toBeLessThan(second.y);
  }
});

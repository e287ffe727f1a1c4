import { readdirSync, readFileSync } from "node:fs";
import { release } from "./support/host.js";
import { table } from "./support/ludo.js";
import { press } from "./support/screens.js";
import { SHARED_LINK } from "./support/saved.js";
import { expect, test } from "./support/test.js";

const TEXTS = new URL("../../assets/text/", import.meta.url);
const setting = (code, id) => readFileSync(new URL(`${code}/language.ftl`, TEXTS), "utf8").match(new RegExp(`^${id} = (.*)`, "m"))[1];
const OTHERS = readdirSync(TEXTS).filter((code) => code !== "en");
const THAI_FILE = [...release.keys()].find((path) => path.endsWith("/th.txt"));

const expectLanguage = (page, code) => page.waitForFunction((code) => document.documentElement.lang === code, code);

test.use({ reducedMotion: "reduce" });

test("a practice link takes every language, and in none do the board, the seats or the cards mirror", async ({ ludo, page }) => {
  const leftToRight = (selector) => page.locator(selector).evaluateAll((all) => all.map((it) => Math.round(it.getBoundingClientRect().left / 8)));
  const places = () => Promise.all([".game .piece", ".seat", "[data-move]"].map(leftToRight));
  let placesInEnglish;
  await ludo.open();
  for (const code of ["en", ...OTHERS]) {
    await page.evaluate((code) => (location.hash = `position=x,2,12,47/x,x,5,40/x,x,x,x/x,x,x,x_r_0&seats=hnnn&dice=6&pace=instant&lang=${code}`), code);
    await expectLanguage(page, code);
    await ludo.roll();
    placesInEnglish ??= await places();
    expect(await places(), code).toEqual(placesInEnglish);
    const menu = await page.getByTestId("menu").boundingBox();
    expect([await page.locator("html").getAttribute("dir"), menu.x > 195 ? "rtl" : "ltr"]).toEqual(Array(2).fill(setting(code, "language-direction")));
  }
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

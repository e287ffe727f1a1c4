// The languages, screen sizes and text sizes in which the sweep looks at each screen.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { NAMES } from "../support/screens.js";

/** A family sees these every day, so at the usual text size they do not scroll. */
const MUST_FIT = ["first visit", "resume", "win"];

export const LANGUAGES = ["en", ...readdirSync(new URL("../../../assets/text/", import.meta.url)).filter((code) => code !== "en")];

export const SIZES = [
  { width: 320, height: 568 },
  { width: 360, height: 740 },
  { width: 390, height: 844, insets: { top: 47, bottom: 34 } },
  { width: 667, height: 375 },
  { width: 768, height: 1024 },
  { width: 1024, height: 768 },
  { width: 1366, height: 768 },
];

export const USUAL_VIEW = { language: "en", size: { width: 390, height: 844 }, textPercent: 100 };

export const nameOfView = ({ language, size, textPercent }) => `${language} ${size.width}x${size.height} ${textPercent}%`;

export const EVERY_VIEW = LANGUAGES.flatMap((language) => SIZES.flatMap((size) => [100, 200].map((textPercent) => ({ language, size, textPercent }))));

/**
 * German has the longest words and Urdu the tallest lines, so both meet the two tightest sizes. The
 * other sizes go round these two and English, and every other language meets the smallest.
 */
export function someViews(screenNumber) {
  return EVERY_VIEW.filter(({ language, size, textPercent }) => {
    const [turn, sizeNumber] = [["en", "de", "ur"].indexOf(language), SIZES.indexOf(size)];
    if (turn < 0) return sizeNumber === 0 && textPercent === 100;
    const isTight = Math.min(size.width, size.height) <= 320 || size.height < 400;
    return (turn > 0 && isTight) || (screenNumber + sizeNumber + textPercent / 100) % 3 === turn;
  });
}

/** Shows a page in one view after another, without leaving its screen. */
export class Viewer {
  static async of(page) {
    await page.addInitScript({ path: fileURLToPath(new URL("in-page.js", import.meta.url)) });
    return Object.assign(new Viewer(), { page, session: await page.context().newCDPSession(page), view: USUAL_VIEW });
  }

  async show(view) {
    const [{ language, size, textPercent }, before] = [view, this.view];
    this.view = view;
    if (size !== before.size) {
      await this.page.setViewportSize({ width: size.width, height: size.height });
      await this.session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 0, right: 0, bottom: 0, left: 0, ...size.insets } });
    }
    // This is the browser's own setting of the text size.
    if (textPercent !== before.textPercent) await this.session.send("Page.setFontSizes", { fontSizes: { standard: (16 * textPercent) / 100 } });
    if (language !== before.language) await this.#switchTo(language);
  }

  /** As when someone changes the device's language and comes back. */
  async #switchTo(language) {
    await this.page.evaluate((language) => {
      Object.defineProperties(navigator, { language: { value: language, configurable: true }, languages: { value: [language], configurable: true } });
      document.dispatchEvent(new Event("visibilitychange"));
    }, language);
    await this.page.waitForFunction((code) => document.documentElement.lang === code, language, { polling: 5 });
  }

  faults(screen) {
    const { size: { insets }, textPercent } = this.view;
    const mustFit = textPercent === 100 && MUST_FIT.includes(screen);
    return this.page.evaluate((options) => window.layoutFaults(options), { insets, mustFit, names: Object.values(NAMES) });
  }

  wording() {
    return this.page.evaluate(() => window.wording());
  }

  /** What reads as it did in English. */
  async leftInEnglish(english) {
    if (this.view.language === "en") return [];
    // A word or two, such as "Menu" or a name, can be the same in another language.
    const isTelling = (text) => /[a-z]{3} [a-z]+ [a-z]{2}/i.test(text) && english.includes(text);
    return (await this.wording()).filter(isTelling).map((text) => `“${text}” is English`);
  }

  /** A JPEG in base 64. */
  async picture() {
    return (await this.session.send("Page.captureScreenshot", { format: "jpeg", quality: 70, optimizeForSpeed: true })).data;
  }
}

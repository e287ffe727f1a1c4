// The stores' screenshots and Play's feature graphic. They are JPEGs, since the stores refuse transparency.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { table } from "../support/ludo.js";
import { withLudo } from "./session.js";

// Each gives a size that its store takes: 1080x1920, 1320x2868 and 2064x2752.
const DEVICES = { "play-phone": [360, 640, 3], iphone: [440, 956, 3], tablet: [1032, 1376, 2] };
const NAMES = { en: { red: "Mia", green: "Grandma" }, th: { red: "มะลิ", green: "คุณยาย" } };

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const shoot = (page, name) => page.screenshot({ path: fromRoot(`dist/stores/${name}.jpg`), quality: 92 });

const SCENES = {
  "1-choice": async (ludo, names) => {
    await ludo.start(table("hhcc", { names, rules: "head-start=3 to-win=1" }));
    await ludo.playFor(16);
    while ((await ludo.cards.count()) < 3) {
      if ((await ludo.playFor(1)) === "over") throw new Error("the game offered no choice of three moves");
    }
  },
  "2-result": (ludo) => ludo.playToTheEnd().then(() => ludo.page.getByTestId("rematch").waitFor()),
  "3-seats": (ludo, names) => ludo.openWith({ setup: table("hhcx", { names }) }).then(() => ludo.page.locator(".length:not(:empty)").nth(2).waitFor()),
  "4-puzzle": (ludo) => ludo.press("puzzles").then(() => ludo.cards.first().waitFor()),
};

async function featureGraphic(ludo, language) {
  await ludo.page.setViewportSize({ width: 1280, height: 800 });
  await SCENES["1-choice"](ludo, NAMES[language]);
  const board = (await ludo.board.screenshot()).toString("base64");
  const section = (name) => readFileSync(fromRoot(`packaging/stores/${language}.md`), "utf8").split(`## ${name}\n\n`)[1].split("\n")[0];
  await ludo.page.goto("about:blank");
  await ludo.page.setViewportSize({ width: 1024, height: 500 });
  await ludo.page.setContent(`<body lang="${language}" style="display: flex; align-items: center; gap: 48px; height: 500px; margin: 0 56px; background: #11484b; color: #fff8e8; font: bold 30px/1.4 system-ui">
    <div style="flex: 1"><h1 style="margin: 0; color: #ffd555; font-size: 56px">${section("Name")}</h1>${section("Subtitle")}</div>
    <img src="data:image/png;base64,${board}" width="400" style="border: 10px solid #a9743a; border-radius: 22px; rotate: 4deg">`);
  await shoot(ludo.page, `${language}/feature-graphic`);
}

for (const [language, names] of Object.entries(NAMES)) {
  const options = { locale: language, reducedMotion: "reduce" };
  for (const [device, [width, height, deviceScaleFactor]] of Object.entries(DEVICES)) {
    await withLudo({ ...options, viewport: { width, height }, deviceScaleFactor }, async (ludo) => {
      for (const [name, stage] of Object.entries(SCENES)) {
        await stage(ludo, names);
        await ludo.page.mouse.move(0, 0);
        await shoot(ludo.page, `${language}/${device}-${name}`);
      }
    });
  }
  await withLudo(options, (ludo) => featureGraphic(ludo, language));
}

// The pictures of the docs and the manifest, from one seeded game.
import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { table } from "../support/ludo.js";
import { withLudo } from "./session.js";

const FAMILY = table("hhhn", { names: { red: "Mia", green: "Grandma", yellow: "Papa" } });

async function playToAChoice(ludo) {
  await ludo.start(FAMILY);
  await ludo.playFor(130);
  while ((await ludo.cards.count()) < 3) {
    if ((await ludo.playFor(1)) === "over") throw new Error("the game offered no choice of three moves");
  }
}

/** Runs in the page. Each label is a selector, and where on that element its number goes, from 0 to 1. */
function addNumbers([first, labels]) {
  labels.forEach(([selector, across, down], index) => {
    const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
    const number = Object.assign(document.createElement("b"), { textContent: first + index });
    number.style.cssText = `position: fixed; z-index: 999; left: ${x + across * width - 16}px; top: ${y + down * height - 16}px;
      width: 32px; border: 3px solid #000; border-radius: 50%; background: #fff; color: #000; font: bold 19px/26px sans-serif; text-align: center`;
    document.body.append(number);
  });
}

const PICTURES = {
  phone: [{ deviceScaleFactor: 2 }, playToAChoice],
  tablet: [{ viewport: { width: 1280, height: 800 }, locale: "th-TH", colorScheme: "dark" }, playToAChoice],
  "setting-up": [{}, async (ludo) => {
    await ludo.openWith({ setup: FAMILY });
    await ludo.page.locator(".length:not(:empty)").nth(2).waitFor();
    await ludo.page.evaluate(addNumbers, [1, [[".segments", -0.1, 0.5], [".corners", 0.5, 0.5], [".presets", 0.5, 0], ["[data-testid=start]", 0.9, 0.5]]]);
  }],
  "a-turn": [{}, async (ludo) => {
    // With Roll for me, no tap has cleared the news by the time there is a choice.
    await ludo.start(FAMILY, { rolls_itself: true });
    while ((await ludo.playFor(1)) !== "over" && ((await ludo.cards.count()) < 3 || !(await ludo.news.textContent()).includes("captured")));
    await ludo.page.evaluate(addNumbers, [5, [[".tray", 0.5, 0], [".cards button", 0.1, 0.1], [".offered", 0.5, -1.1], [".bar", 0.79, 0.8], [".bar", 0.05, 1.03]]]);
  }],
};

for (const [name, [options, stage]] of Object.entries(PICTURES)) {
  await withLudo({ reducedMotion: "reduce", ...options }, async (ludo) => {
    await stage(ludo);
    await ludo.page.mouse.move(0, 0);
    await ludo.page.screenshot({ path: fileURLToPath(new URL(`../../../docs/pictures/${name}.png`, import.meta.url)) });
  });
}

// The README's recording: a roll, a choice and a capture, and then the bots. Time moves only between two frames.
const FRAME_MS = 100;
const FRAMES = fileURLToPath(new URL("../../../dist/frames", import.meta.url));
rmSync(FRAMES, { recursive: true, force: true });
await withLudo({ viewport: { width: 360, height: 740 } }, async (ludo) => {
  const { page } = ludo;
  await page.clock.install();
  await ludo.practise("x,2,12,22/x,x,3,36/x,x,8,30/x,1,24,52 r 0", { seats: "hccc", dice: 43625, pace: "brisk" });
  await ludo.setSeat("red", { name: "Mia" });
  await page.addStyleTag({ content: ".ribbon { display: none }" });
  await ludo.stopClock();
  const taps = { 5: ludo.die, 26: page.locator('[data-move="12"]'), 52: ludo.die, 66: page.locator('[data-move="2"]') };
  for (let frame = 0; frame < 105; frame++) {
    await taps[frame]?.evaluate((control) => control.click());
    await page.clock.runFor(FRAME_MS);
    await page.evaluate((step) => document.getAnimations().forEach((it) => (it.pause(), (it.currentTime += step))), FRAME_MS);
    await page.screenshot({ path: `${FRAMES}/${String(frame).padStart(3, "0")}.png` });
  }
});

// Looks at every screen for anything that is cut off or out of reach. See `docs/accessibility.md`.
import { BOARDS, JOURNEYS, tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";
import { writeSheets } from "./sweep/sheets.js";
import { EVERY_VIEW, nameOfView, SIZES, someViews, USUAL_VIEW, Viewer } from "./sweep/views.js";

const SCREENS = Object.values(JOURNEYS).flatMap(Object.keys);

test.use({ reducedMotion: "reduce", hasTouch: true });

async function sweep({ ludo, page, browser }, screens, isWhole) {
  const [viewer, faults] = [await Viewer.of(page), []];
  await tour(ludo, screens, async (screen) => {
    const [english, pictures] = [await viewer.wording(), []];
    for (const view of isWhole ? EVERY_VIEW : someViews(SCREENS.indexOf(screen))) {
      await viewer.show(view);
      const found = [...(await viewer.faults(screen)), ...(await viewer.leftInEnglish(english))];
      faults.push(...found.map((fault) => `${screen}, ${nameOfView(view)}: ${fault}`));
      if (isWhole) pictures.push([view, await viewer.picture()]);
    }
    await viewer.show(USUAL_VIEW);
    if (isWhole) await writeSheets(browser, screen, pictures);
  });
  return faults;
}

for (const [journey, screens] of Object.entries(JOURNEYS)) {
  test(`nothing is cut off or out of reach: ${journey}`, async ({ ludo, page, browser }, { project }) => {
    test.slow();
    expect(await sweep({ ludo, page, browser }, screens, project.name === "every-view")).toEqual([]);
  });
}

test("the selection shows each screen in English, German and Urdu, at each size and text size", () => {
  for (const views of SCREENS.map((_, number) => someViews(number))) {
    const met = views.flatMap(({ language, size, textPercent }) => [language, [size, textPercent]]);
    expect(met).toEqual(expect.arrayContaining(["en", "de", "ur", ...SIZES.flatMap((size) => [[size, 100], [size, 200]])]));
  }
});

/** A fault of each kind, as a style, and what the sweep must say of it. */
const SPOILT = [
  ["#main .prompt { height: 8px; overflow: hidden }", /is cut off by <p prompt>/],
  ["#main .remark { margin-top: -80px }", /is cut off by the screen's edge/],
  ["#main .cards .label { overflow: visible; font-size: 40px }", /spills out of <button move/],
  ["#main .cards .label { position: fixed; inset: auto auto 20px 40px }", /“Escape” overlaps “Capture”/],
  ["#main .cards .label { font-size: 11px }", /is 11.0 px/],
  ["#main .cards .label { width: 2em; white-space: normal }", /“Capture” is split/],
  ["#main .cards .label { width: 2em; text-overflow: ellipsis }", /ends in an ellipsis/],
  ["#main button.round { min-width: 0; width: 43px }", /<button menu round> is 43x44 px/],
  ["#main .bar::after { content: ''; position: absolute; inset: 0 }", /<button menu round> is covered/],
  ["#main .tray { transform: translateY(60px) }", /<button move red> is out of view/],
  ["#main { width: 400px; height: 1px }", /<html> scrolls sideways/],
  ["#main .pictures > .pawn { width: 6px }", /a picture in <span pictures> is 6x/],
  ["#main .game > .seat { transform: translateY(-30px) }", /<div board> overlaps <span portrait>/],
];

test("the sweep finds each kind of fault", async ({ ludo, page }) => {
  const viewer = await Viewer.of(page);
  await BOARDS.hint(ludo);
  expect(await viewer.faults("hint")).toEqual([]);
  for (const [content, fault] of SPOILT) {
    const style = await page.addStyleTag({ content });
    expect.soft(await viewer.faults("hint"), content).toContainEqual(expect.stringMatching(fault));
    await style.evaluate((it) => it.remove());
  }

  await ludo.seat("red").locator(".name > span").evaluate((name) => {
    // As one text, a name in two directions loses the start of its second part.
    name.replaceChildren(name.textContent);
    name.style.width = "90px";
  });
  expect(await viewer.faults("hint")).toEqual(["“عبد الله Johnson” is shortened in its middle"]);

  const english = await viewer.wording();
  await viewer.show({ ...USUAL_VIEW, language: "de" });
  await page.getByTestId("take-back").evaluate((it) => (it.ariaLabel = "Roll the die"));
  expect(await viewer.leftInEnglish([...english, "Roll the die"])).toEqual(["“Roll the die” is English"]);
});

// Runs axe on every screen.
import { readdirSync, readFileSync } from "node:fs";
import axe from "axe-core";
import { JOURNEYS, tour } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const WCAG_22_AA = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] };
/** A table changes only colours, and between them these screens have every surface that it colours. */
const SURFACES = ["setup", "a person's seat", "rules", "own set", "resume", "full library", "hint", "menu", "win", "answer", "dice"];

const TABLES = new URL("../../assets/styles/tables/", import.meta.url);
const OTHER_TABLES = readdirSync(TABLES).map((file) => file.replace(".css", "")).filter((name) => name !== "felt");
const tokens = (table) => readFileSync(new URL(`${table}.css`, TABLES), "utf8");

/** Runs in the page. */
async function violations([runOnly, tokens]) {
  const style = document.body.appendChild(Object.assign(document.createElement("style"), { textContent: tokens }));
  const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"] });
  style.remove();
  return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id} at ${it.target}`));
}

// Some screens are held still by stopping the page's clock, and axe needs timers that run.
const AXE = `((setTimeout, clearTimeout) => { ${axe.source} })(...window.trueTimers)`;

test.beforeEach(({ context }) => context.addInitScript(() => (window.trueTimers = [setTimeout, clearTimeout])));

test.use({ reducedMotion: "reduce" });

for (const [journey, screens] of Object.entries(JOURNEYS)) {
  test(`${journey}: axe finds no violation of WCAG 2.2 AA`, async ({ ludo, page }) => {
    const faults = [];
    await tour(ludo, screens, async (name) => {
      const note = (where, found) => faults.push(...found.map((fault) => `${name}, ${where}: ${fault}`));
      if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
      note("felt", await page.evaluate(violations, [WCAG_22_AA, tokens("felt")]));
      for (const table of SURFACES.includes(name) ? OTHER_TABLES : []) {
        note(table, await page.evaluate(violations, [["color-contrast"], tokens(table)]));
      }
    });
    expect(faults).toEqual([]);
  });
}

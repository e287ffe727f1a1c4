// What a year of games costs, beside ten.
import { createHash } from "node:crypto";
import { table } from "../support/ludo.js";
import { quantile } from "./instruments.js";

const REPEATS = 9;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

/** Copies of one record. With a real die its rolls suit any key, and each key is another game. */
function backupOf(record, count) {
  const seats = ["Mia", "Grandma", "Papa", "Leo"].map((name) => ({ player: "person", name }));
  const games = Array.from({ length: count }, (_, index) => {
    const game = { setup: { ...record.setup, seats, real_die: true }, key: sha256(String(index)), turns: record.turns };
    return { played: 1_790_000_000 - index * 30_000, version: 4, checksum: sha256(JSON.stringify(game)), game };
  });
  return JSON.stringify({ ludo: "backup", version: 4, settings: {}, games });
}

/** Runs in the page: how long a click keeps the script, and how long until its frame is drawn. */
async function timeClick(selector) {
  const [button, began] = [document.querySelector(selector), performance.now()];
  button.click();
  const script = performance.now() - began;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return { script, drawn: performance.now() - began };
}

async function median(measure, repeats = REPEATS) {
  const times = [];
  while (times.length < repeats) times.push(await measure());
  return quantile(times, 0.5);
}

export async function library({ page, ludo, slowDown }) {
  await page.addInitScript(() => {
    const note = () => document.querySelector("[data-testid=start]") && requestAnimationFrame(() => (window.playable ??= performance.now()));
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await ludo.start(table("nnnn"));
  await page.getByTestId("rematch").waitFor({ timeout: 0 });
  const [record, rolls, rows] = [await ludo.record(), await ludo.rolls(), []];
  const click = async (selector) => {
    await page.waitForTimeout(400);
    return page.evaluate(timeClick, selector);
  };
  await slowDown();

  for (const count of [10, 1000]) {
    await page.evaluate(() => localStorage.clear());
    await ludo.openWith({ pace: "instant", plays_forced_moves: false, setup: table("hhhh", { rules: "head-start=2" }) });
    await ludo.menu("past-games");
    const began = Date.now();
    await ludo.pick("restore", backupOf(record, count));
    await page.getByText(`Games restored: ${count}`).waitFor({ timeout: 0 });
    const restoring = Date.now() - began;
    const size = Object.entries(await ludo.storage()).flat().join("").length;

    const opening = await median(async () => {
      await page.reload();
      return (await page.waitForFunction(() => window.playable, null, { polling: 500 })).jsonValue();
    });
    const listing = await median(async () => {
      await ludo.press("menu");
      const { drawn } = await click("[data-testid=past-games]");
      await ludo.press("back");
      return drawn;
    });
    const playing = await median(async () => {
      const { drawn } = await click("[data-testid=start]");
      await page.goBack();
      return drawn;
    });
    await ludo.press("start");
    const saving = await median(async () => (await click((await ludo.settled()) === "roll" ? "[data-testid=roll]" : "[data-move]")).script, 3 * REPEATS);
    rows.push([
      [`Starting the app with ${count} games, ms`, opening],
      [`Starting a game with ${count} games, ms`, playing],
      [`A roll or move and its save with ${count}, µs`, 1000 * saving],
      [`Opening the library with ${count} games, ms`, listing],
      [`Restoring ${count} games of ${rolls} rolls, ms`, restoring],
      [`Storage with ${count}, thousands of characters`, size / 1000],
    ]);
  }
  const [few, many] = rows;
  return few.flatMap((row, index) => [row, [...many[index], index < 4 ? Math.round(2 * row[1]) : ""]]);
}

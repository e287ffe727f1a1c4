import { test as base, expect } from "@playwright/test";
import { startHost } from "./host.js";
import { Ludo, seedKeys, spaceTaps } from "./ludo.js";

export { expect };

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },

  // Every test also proves that nothing panics, no text is missing and no other site is asked.
  ludo: async ({ context, page, host }, use) => {
    const faults = [];
    const { port } = new URL(host.url);
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => new URL(request.url()).port !== port && faults.push(request.url()));
    await seedKeys(context, 20_000_003);
    await spaceTaps(context);
    await use(new Ludo(page, host.url));
    const text = await page.evaluate(() => document.querySelector("#main")?.innerText).catch(() => "");
    expect([...faults, ...(text?.match(/\{\$?[a-z-]+\}/g) ?? [])]).toEqual([]);
  },
});

export async function expectPosition(ludo, position) {
  await expect(ludo.board).toHaveAttribute("data-position", position);
}

export async function expectPhase(ludo, phase) {
  await expect(ludo.board).toHaveAttribute("data-phase", phase);
}

/** Runs the page's timers for a long while, and checks that the game has not moved. */
export async function expectStandstill(ludo) {
  const state = () => ludo.page.evaluate(() => [document.querySelector(".game")?.innerText, { ...localStorage }]);
  await ludo.page.clock.runFor(5_000);
  const before = await state();
  for (let second = 0; second < 10; second++) await ludo.page.clock.runFor(1_000);
  expect(await state()).toEqual(before);
}

/** A small seeded generator of numbers from 0 to 1. */
export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

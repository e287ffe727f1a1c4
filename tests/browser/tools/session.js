import { chromium } from "@playwright/test";
import { launchOptions, PHONE } from "../support/browser.js";
import { startHost } from "../support/host.js";
import { Ludo, seedKeys, spaceTaps } from "../support/ludo.js";

/** Gives `use` the release bundle in a browser of its own, on a phone unless told otherwise. */
export async function withLudo(options, use) {
  const [host, browser] = await Promise.all([startHost(), chromium.launch(launchOptions)]);
  try {
    const context = await browser.newContext({ viewport: PHONE, locale: "en-GB", ...options });
    await seedKeys(context, 20_000_003);
    await spaceTaps(context);
    return await use(new Ludo(await context.newPage(), host.url));
  } finally {
    await browser.close();
    host.stop();
  }
}

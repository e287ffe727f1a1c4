// The pictures of the README and the manifest: one seeded game, stopped at a choice.
import { fileURLToPath } from "node:url";
import { table } from "../support/ludo.js";
import { withLudo } from "./session.js";

const PICTURES = {
  phone: { deviceScaleFactor: 2 },
  tablet: { viewport: { width: 1280, height: 800 }, locale: "th-TH", colorScheme: "dark" },
};

for (const [name, options] of Object.entries(PICTURES)) {
  await withLudo({ reducedMotion: "reduce", ...options }, async (ludo) => {
    await ludo.start(table("hhhn", { names: { red: "Mia", green: "Grandma", yellow: "Papa" } }));
    await ludo.playFor(130);
    while ((await ludo.page.locator("[data-move]").count()) < 3) {
      if ((await ludo.playFor(1)) === "over") throw new Error("the game offered no choice of three moves");
    }
    await ludo.page.mouse.move(0, 0);
    await ludo.page.screenshot({ path: fileURLToPath(new URL(`../../../docs/pictures/${name}.png`, import.meta.url)) });
  });
}

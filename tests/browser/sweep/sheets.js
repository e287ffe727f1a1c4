// Contact sheets: one for each screen and size, with every language at both text sizes.
import { fileURLToPath } from "node:url";
import { nameOfView, SIZES } from "./views.js";

const STYLE = `body { display: grid; grid-template-columns: repeat(var(--columns), auto); gap: 8px; width: max-content; margin: 0; padding: 8px; font: 16px sans-serif }
  figure { margin: 0 } img { display: block; max-width: 480px }`;

/** `pictures` are pairs of a view and its JPEG. */
export async function writeSheets(browser, screen, pictures) {
  const page = await browser.newPage();
  for (const size of SIZES) {
    const own = pictures.filter(([view]) => view.size === size).sort(([one], [other]) => one.textPercent - other.textPercent);
    const figures = own.map(([view, jpeg]) => `<figure><figcaption>${nameOfView(view)}</figcaption><img src="data:image/jpeg;base64,${jpeg}"></figure>`);
    await page.setContent(`<style>${STYLE}</style><body style="--columns: ${size.width > size.height ? 4 : 6}">${figures.join("")}`);
    const file = `${screen.replaceAll("'", "").replaceAll(" ", "-")}-${size.width}x${size.height}.jpg`;
    await page.screenshot({ path: fileURLToPath(new URL(`../../../dist/sweep/${file}`, import.meta.url)), fullPage: true, quality: 60 });
  }
  await page.close();
}

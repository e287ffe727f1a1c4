// Prints each figure at a quarter of the CPU's speed, beside full speed.
// Name some of the measurements to run only those. `docs/performance.md` gives the method.
import * as measurements from "./measurements.js";
import { withLudo } from "./session.js";

const row = (name, ...cells) => console.log(name.padEnd(48) + cells.map((cell) => String(cell).padStart(12)).join(""));

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(measurements);
const unknown = names.find((name) => !(name in measurements));
if (unknown) throw new Error(`there is no measurement "${unknown}": use ${Object.keys(measurements).join(", ")}`);

function measure(name, slowdown) {
  return withLudo({ deviceScaleFactor: 1, hasTouch: true }, async (ludo) => {
    const session = await ludo.page.context().newCDPSession(ludo.page);
    await session.send("Performance.enable");
    const slowDown = () => session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    return measurements[name]({ ludo, page: ludo.page, session, slowDown });
  });
}

row("", "1/4 speed", "full speed");
for (const name of names) {
  // `waiting` keeps its own time, so the CPU's speed has no bearing on it.
  const [slow, fast] = [name === "waiting" ? null : await measure(name, 4), await measure(name, 1)];
  (slow ?? fast).forEach(([label, value], index) => row(label, slow ? Math.round(value) : "", Math.round(fast[index][1])));
}

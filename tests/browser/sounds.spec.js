// Renders the cues through the real glue, with no app. The WAV files are left for a person to hear.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");
const CUES = JSON.parse(read("assets/sounds.json"));
const RATE = 44_100;
const STEP_GAP = 125;
const STEPS = [1, 2, 3, 4, 5, 6].map((step) => `step-${step}`);

/** The shortest and longest that each cue may sound, in milliseconds. */
const LENGTHS = {
  roll: [400, 500],
  six: [400, 600],
  ...Object.fromEntries(STEPS.map((step) => [step, [80, STEP_GAP]])),
  capture: [620, 780],
  blockade: [300, 450],
  shelter: [380, 550],
  goal: [700, 950],
  refused: [280, 420],
  "your-turn": [450, 650],
  win: [1350, 1650],
};

test.beforeEach(({ page }) => page.addScriptTag({ content: `const requests = {};${read("src/platform/glue/sound.js")}` }));

/** Two seconds of 16-bit samples. Anything too loud stays at full scale. */
async function render(page, strikes) {
  const encoded = await page.evaluate(async ([strikes, rate]) => {
    const context = new OfflineAudioContext(1, 2 * rate, rate);
    window.strikeAll(context, strikes);
    const samples = (await context.startRendering()).getChannelData(0);
    // One string crosses to the test far sooner than an array does.
    return samples.map((it) => Math.round(Math.max(-1, Math.min(1, it)) * 32767)).join();
  }, [strikes, RATE]);
  return Int16Array.from(encoded.split(","));
}

function wav(samples) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  // At 20: plain samples, one channel. At 32: two bytes a frame, 16 bits a sample.
  const fields = { 4: 36 + samples.byteLength, 16: 16, 20: 0x1_0001, 24: RATE, 28: 2 * RATE, 32: 0x10_0002, 40: samples.byteLength };
  for (const [offset, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(offset));
  return Buffer.concat([header, Buffer.from(samples.buffer)]);
}

const decibels = (level) => 20 * Math.log10(level / 32767);
const peak = (samples) => decibels(samples.reduce((most, it) => Math.max(most, Math.abs(it)), 0));

function milliseconds(samples) {
  const heard = (it) => decibels(Math.abs(it)) > -60;
  return (1000 * (samples.findLastIndex(heard) - samples.findIndex(heard))) / RATE;
}

/** The level of the loudest tenth of a second, which is about what an ear takes in at once. */
function loudness(samples) {
  const span = RATE / 10;
  let [energy, most] = [0, 0];
  samples.forEach((it, at) => {
    energy += it ** 2 - (samples[at - span] ?? 0) ** 2;
    most = Math.max(most, energy);
  });
  return decibels(Math.sqrt(most / span));
}

test("every cue has a stated length, and every strike is six whole numbers", () => {
  expect(Object.keys(CUES)).toEqual(Object.keys(LENGTHS));
  for (const strike of Object.values(CUES).flat()) expect(JSON.stringify(strike)).toMatch(/^\[\d+(,[1-9]\d*){5}\]$/);
});

for (const [name, [shortest, longest]] of Object.entries(LENGTHS)) {
  test(`${name} lasts ${shortest} to ${longest} ms, is audible and does not clip`, async ({ page }, info) => {
    const samples = await render(page, CUES[name]);
    writeFileSync(info.outputPath(`${name}.wav`), wav(samples));
    expect(milliseconds(samples)).toBeGreaterThanOrEqual(shortest);
    expect(milliseconds(samples)).toBeLessThanOrEqual(longest);
    expect(loudness(samples)).toBeGreaterThan(-30);
    expect(peak(samples)).toBeLessThan(-3);
  });
}

test("no cue is much louder than the rest", async ({ page }) => {
  const levels = [];
  for (const strikes of Object.values(CUES)) levels.push(loudness(await render(page, strikes)));
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(7);
});

test("cues that overlap in a quick winning turn do not clip", async ({ page }) => {
  const turn = ["six", ...STEPS, "capture", "goal", "win"];
  const strikes = turn.flatMap((name, at) => CUES[name].map(([delay, ...rest]) => [delay + at * STEP_GAP, ...rest]));
  expect(peak(await render(page, strikes))).toBeLessThan(-1);
});

// The app under the Orca screen reader. Each line of input is some keys, as xdotool names them, or
// "type" and a text. The output is what Orca says. `docs/accessibility.md` has an example.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { launchOptions } from "../support/browser.js";
import { startHost } from "../support/host.js";

/** A key's answer has ended once Orca has said nothing for this long. */
const SILENCE_MS = 1200;

const home = mkdtempSync(join(tmpdir(), "ludo-reader-"));
const log = join(home, "orca.log");
const env = { ...process.env, HOME: home, XDG_RUNTIME_DIR: home, ACCESSIBILITY_ENABLED: "1", GSETTINGS_BACKEND: "memory" };

function configure(path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

// Orca hangs if its speech has no sound card to go to.
configure(".config/speech-dispatcher/speechd.conf", `AudioOutputMethod "libao"\n`);
configure(".libao", "default_driver=null\n");
// Orca's own log file is written in blocks, and so would lag.
configure("orca.log", "");
configure(".local/share/orca/orca-customizations.py", `from orca import debug
debug.debugFile = open(${JSON.stringify(log)}, "w", buffering=1)
debug.debugLevel = debug.LEVEL_INFO
`);

let heard = 0;

/** Says whether there was anything new. */
function printSpeech() {
  const bytes = readFileSync(log);
  const end = bytes.lastIndexOf("\n") + 1;
  const said = [...bytes.toString("utf8", heard, end).matchAll(/SPEECH OUTPUT: '(.*?)'(?= ?voice=|\s*\{|$)|Interrupting presentation/gm)];
  heard = end;
  for (const [, words] of said) process.stdout.write(words === undefined ? "✂ " : `${words.trim()} · `);
  return said.length > 0;
}

async function listen() {
  do await sleep(SILENCE_MS);
  while (printSpeech());
  console.log();
}

const host = await startHost();
// A window manager gives the keyboard to the browser, and to its dialog for picking a file.
const [manager, orca] = ["openbox", "orca"].map((program) => spawn(program, { env, stdio: "ignore" }));
await listen();
if (orca.exitCode !== null) throw new Error("Orca did not start. It runs only once for each user, so quit any other first.");
const flags = ["--force-renderer-accessibility", "--test-type", "--no-first-run", "--disable-background-networking", ...launchOptions.args];
if (process.getuid() === 0) flags.push("--no-sandbox");
const browser = spawn(launchOptions.executablePath, [...flags, `--app=${host.url}${process.argv[2] ?? ""}`], { env, stdio: "ignore" });
const xdotool = (...words) => execFileSync("xdotool", words);
while (!readFileSync(log).includes("document:load-complete")) await sleep(SILENCE_MS);
await listen();

for await (const line of createInterface({ input: process.stdin })) {
  const text = line.match(/^type (.*)/)?.[1];
  for (const key of text ? [line] : line.split(" ")) {
    process.stdout.write(`${key} → `);
    if (key) xdotool(...(text ? ["type", text] : ["key", key]));
    await listen();
  }
}

for (const program of [orca, manager, browser]) program.kill();
await once(browser, "exit");
host.stop();

// Starts the program, or has the page say why it cannot go on. The build defines PROGRAM_FILES above.
/* global PROGRAM_FILES */
const TEXTS_MS = 4000;
const SILENCE_MS = 10000;
const page = document.documentElement.dataset;
const fail = (fault) => (page.fault ??= fault);

// Nothing unwinds in the program, so after any error that passed through it, it is stuck.
function failIfFromProgram(error) {
  if (error instanceof WebAssembly.RuntimeError || /wasm-function|wasm code/.test(error?.stack)) fail("crash");
}

async function tryAgain({ currentTarget: button }) {
  button.disabled = true;
  if (page.fault === "download") {
    // The HTTP cache may hold a cut file, and a reload alone would use it again.
    const replace = async (path) => (await fetch(path, { cache: "reload" })).arrayBuffer();
    await Promise.race([Promise.allSettled(PROGRAM_FILES.map(replace)), new Promise((resolve) => setTimeout(resolve, SILENCE_MS))]);
  }
  location.reload();
}

// An app on a home screen can stay open for weeks, so each return to it looks for a new version.
function keepOffline() {
  const register = async () => (await navigator.serviceWorker?.register("sw.js"))?.update();
  const refresh = () => document.hidden || register().catch(() => {});
  document.addEventListener("visibilitychange", refresh);
  refresh();
}

// The program then finds its texts in the HTTP cache, or asks again and says what is wrong.
async function fetchTexts() {
  const download = new AbortController();
  setTimeout(() => download.abort(), TEXTS_MS);
  await (await fetch(`TEXT_FOLDER/${document.documentElement.lang}.txt`, { signal: download.signal })).blob();
}

// A download that has stalled counts as failed, until it goes on after all.
let stall;
let isStarting = true;

function noteProgress() {
  if (!isStarting) return;
  clearTimeout(stall);
  if (page.fault === "download") delete page.fault;
  stall = setTimeout(() => isStarting && fail("download"), SILENCE_MS);
}

async function watchProgress(answer) {
  const parts = answer.clone().body.getReader();
  while (!(await parts.read()).done) noteProgress();
}

async function fetchProgram() {
  const answer = await fetch("APP_FOLDER/ludo_bg.wasm");
  watchProgress(answer).catch(() => {});
  return answer;
}

async function start() {
  noteProgress();
  const texts = fetchTexts().catch(() => {});
  // Fetched here beside its script, because Safari would download a preloaded module twice.
  const [script, module] = await Promise.all([import("./APP_FOLDER/ludo.js"), fetchProgram()]);
  await script.default({ module_or_path: texts.then(() => module) });
  noteProgress();
}

// The browser may offer to install before the program is there to hear it.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  window.installOffer = event;
});

if (!page.fault) {
  addEventListener("error", ({ error }) => failIfFromProgram(error));
  addEventListener("unhandledrejection", ({ reason }) => failIfFromProgram(reason));
  document.getElementById("try-again").addEventListener("click", tryAgain);
  // A release that crashes must still be able to replace itself.
  start()
    .catch((error) => {
      failIfFromProgram(error);
      fail("download");
    })
    .then(() => {
      isStarting = false;
      clearTimeout(stall);
      keepOffline();
    });
}

// Speaks with the device's own voices. One that needs a network would send the players' names away.
const localVoices = () => (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService);
let isVoiceOn = false;
let isEngineAwake = false;
// An engine may drop the events of an utterance that nothing refers to.
let utterance;

// WebKit calls every voice the default, and Apple's list can begin with a novelty or a robotic one.
const meritOf = (voice) => (/^com\.apple\.(eloquence|speech\.synthesis\.voice)\./.test(voice.voiceURI) ? -1 : Number(Boolean(voice.default)));

function listVoices() {
  // An engine may have thousands. Of each language the best is kept, and of equals the first.
  const best = localVoices().reverse().sort((one, other) => meritOf(one) - meritOf(other));
  const own = [...new Map(best.map((voice) => [voice.lang, { id: voice.voiceURI ?? voice.name, language: voice.lang }])).values()];
  tell("voices", window.ludoHost ? JSON.parse(window.ludoHost.voices()) : own);
}
requests.listVoices = ({ isOn }) => {
  isVoiceOn = isOn;
  listVoices();
};
window.speechSynthesis?.addEventListener?.("voiceschanged", listVoices);

// Android's web view has no speechSynthesis, so its activity speaks, and calls these.
window.ludoVoicesChanged = listVoices;
window.ludoSpoken = (number) => tell("spoken", number);

requests.speak = ({ number, text, voice: id }) => {
  if (window.ludoHost) return window.ludoHost.speak(number, text, id);
  const voice = localVoices().find((it) => (it.voiceURI ?? it.name) === id);
  if (!voice) return;
  requests.hush();
  const onend = () => window.ludoSpoken(number);
  utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, onend, onerror: onend });
  speechSynthesis.speak(utterance);
};
requests.hush = () => (window.ludoHost ? window.ludoHost.hush() : utterance && speechSynthesis.cancel());

// Safari speaks only once a first sentence has begun inside a tap. An empty one would jam Speech Dispatcher.
addEventListener("click", ({ target }) => {
  const [voice] = isEngineAwake || !(isVoiceOn || target.closest("[data-wakes-voice]")) ? [] : localVoices();
  if (!voice) return;
  isEngineAwake = true;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { voice }));
}, { capture: true });

// Plays the notes that the program sends. A sound that cannot play now is dropped.
let audio;

// Browsers start audio only inside a gesture, and stop it again when the app is hidden.
function unlockAudio() {
  const Audio = window.AudioContext ?? window.webkitAudioContext;
  if (Audio && (!audio || audio.state === "closed")) audio = new Audio();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, unlockAudio, true);

requests.sound = (notes) => {
  if (audio?.state !== "running" || document.hidden) return;
  for (const [delay, length, fromHertz, toHertz] of notes) {
    const start = audio.currentTime + delay / 1000;
    const end = start + length / 1000;
    const [tone, volume] = [audio.createOscillator(), audio.createGain()];
    tone.type = "triangle";
    tone.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.006);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
};

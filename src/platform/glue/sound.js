// Plays the strikes that the program sends. A sound that cannot play now is dropped.
let audio;

// Browsers start audio only inside a gesture, and stop it again when the app is hidden.
function unlockAudio() {
  const Audio = window.AudioContext ?? window.webkitAudioContext;
  if (Audio && (!audio || audio.state === "closed")) audio = new Audio();
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

for (const gesture of ["pointerup", "touchend", "keydown"]) addEventListener(gesture, unlockAudio, true);

requests.sound = (strikes) => {
  if (audio?.state === "running" && !document.hidden) strikeAll(audio, strikes);
};

// A strike is a mallet on wood: a tone that dies away, and two overtones that die much sooner.
// Times are in milliseconds. The overtone is in tenths of the pitch: 40 is a marimba, 27 a wood block.
function strikeAll(context, strikes) {
  // A little ahead, since an attack that is already past would click.
  const now = context.currentTime + 0.01;
  for (const [delay, length, fromHertz, toHertz, percent, overtone] of strikes) {
    for (const [ratio, loudness, life] of [[1, 1, 1], [overtone / 10, 0.35, 0.4], [overtone / 4, 0.08, 0.15]]) {
      if (Math.max(fromHertz, toHertz) * ratio >= context.sampleRate / 2) continue;
      const start = now + delay / 1000;
      const end = start + (length * life) / 1000;
      const peak = (percent / 100) * loudness;
      const [tone, volume] = [context.createOscillator(), context.createGain()];
      tone.frequency.setValueAtTime(fromHertz * ratio, start);
      tone.frequency.exponentialRampToValueAtTime(toHertz * ratio, start + length / 1000);
      volume.gain.value = 0;
      volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + 0.002);
      volume.gain.exponentialRampToValueAtTime(peak / 100, end).linearRampToValueAtTime(0, end + 0.005);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end + 0.005);
    }
  }
}

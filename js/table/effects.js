// Sounds, made on the spot, and the celebration of a win.

export { celebrate, stopCelebrating } from "./cascade.js";

/** @type {AudioContext | undefined} */
let audio;

function speaker() {
  // Before the first tap a browser refuses sound, and complains.
  if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  return audio;
}

/** The brush of cards on felt: a short burst of soft noise for each, up to a few. */
export function playCards(/** @type {number} */ count) {
  const context = speaker();
  if (!context) return;
  const buffer = context.createBuffer(1, 0.07 * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach(
    (_, at) => (samples[at] = (Math.random() - 0.5) * (1 - at / samples.length) ** 3),
  );
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency: 1400, Q: 0.7 });
  filter.connect(new GainNode(context, { gain: 0.5 })).connect(context.destination);
  for (let card = 0; card < Math.min(count, 8); card++) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(filter);
    source.start(context.currentTime + 0.055 * card);
  }
}

/** @param {number} delay In ms. */
export function playWin(delay) {
  const context = speaker();
  if (!context) return;
  [523, 659, 784, 1047].forEach((frequency, note) => {
    const at = context.currentTime + delay / 1000 + 0.13 * note;
    const volume = new GainNode(context, { gain: 0.07 });
    volume.gain.setTargetAtTime(0, at, 0.2);
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + 1.2);
  });
}

// Sounds, made on the spot, and the celebration of a win.

import { byId, prefersStillness, symbol } from "../dom.js";

/** @type {AudioContext | undefined} */
let audio;
let shower = 0;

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

/** Shower the table with ornaments, as the last cards land. @param {number} delay */
export function celebrate(delay) {
  if (!prefersStillness()) shower = window.setTimeout(scatter, 0.6 * delay);
}

function scatter() {
  const layer = byId("confetti");
  const { clientWidth: across, clientHeight: down } = layer;
  for (let piece = 0; piece < 44; piece++) {
    const ornament = layer.appendChild(symbol("fleur", `tint-${piece % 3}`));
    const [x, size] = [Math.random() * across, 0.6 + Math.random()];
    const at = (/** @type {number} */ y) => ({
      transform: `translate(${x + 160 * (Math.random() - 0.5)}px, ${y}px) rotate(${720 * (Math.random() - 0.5)}deg) scale(${size})`,
    });
    const timing = { delay: 1400 * Math.random(), duration: 2200 + 1400 * Math.random() };
    ornament.animate([at(-60), at(down + 60)], { ...timing, easing: "ease-in" }).onfinish = () =>
      ornament.remove();
  }
}

export function stopCelebrating() {
  clearTimeout(shower);
  byId("confetti").replaceChildren();
}

// Soft sounds, made on the spot: one for each kind of event at the table.

import { SHUFFLED, TURNED } from "./trips.js";

/** @typedef {NonNullable<import("../protocol.js").Reply["event"]> | "win"} Sound */
/** @typedef {{context: AudioContext, out: AudioNode, start: number, pace: number}} Stage */

/** @type {AudioContext | undefined} */
let audio;
/** @type {GainNode | undefined} That of the latest deal. */
let dealing;
let isWanted = false;

export const wantSounds = (/** @type {boolean} */ is) => void (isWanted = is);

/**
 * Sound starts only within a gesture. iOS does not count a touch that moved, and stops the sound
 * after a call, so every gesture tries again.
 */
export function listenForGestures() {
  for (const type of ["pointerup", "touchend", "click", "keydown"]) {
    addEventListener(type, wake, { capture: true });
  }
}

function wake() {
  if (!isWanted || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

/** The brush of a card. @param {Stage} stage @param {number} at In ms. */
function brush({ context, out, start }, at, frequency = 1400, length = 0.07, gain = 0.5) {
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach(
    (_, n) => (samples[n] = gain * (Math.random() - 0.5) * (1 - n / samples.length) ** 3),
  );
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 0.7 }))
    .connect(out);
  source.start(start + at / 1000);
}

/** A note that dies away. @param {Stage} stage @param {number} at @param {number} frequency */
function note({ context, out, start }, at, frequency, fade = 0.2, gain = 0.07) {
  const [volume, time] = [new GainNode(context, { gain }), start + at / 1000];
  volume.gain.setTargetAtTime(0, time, fade);
  const tone = new OscillatorNode(context, { frequency });
  tone.connect(volume).connect(out);
  tone.start(time);
  tone.stop(time + 6 * fade);
}

/** @param {number} count @param {number} from @param {number} to In ms. */
const evenly = (count, from, to) =>
  Array.from({ length: count }, (_, n) => from + ((to - from) * n) / count);

/** @type {Record<Sound, (stage: Stage) => void>} */
const SOUNDS = {
  deal: (stage) =>
    evenly(12, 100, 1000).forEach((at) => brush(stage, at * stage.pace, 1900, 0.05, 0.35)),
  shuffle(stage) {
    brush(stage, 0, 700, 0.4, 0.3);
    for (const at of evenly(20, TURNED + 100, SHUFFLED))
      brush(stage, at * stage.pace, 3200, 0.02, 0.4);
    for (const at of evenly(9, SHUFFLED + 100, SHUFFLED + 800))
      brush(stage, at * stage.pace, 1900, 0.05, 0.35);
  },
  build: (stage) => brush(stage, 0),
  home(stage) {
    brush(stage, 0, 2200, 0.04, 0.3);
    note(stage, 30, 880, 0.07, 0.05);
  },
  refusal: (stage) => [0, 110].forEach((at) => note(stage, at, 220, 0.03, 0.12)),
  win: (stage) => [523, 659, 784, 1047].forEach((pitch, n) => note(stage, 130 * n, pitch)),
};

/** @param {Sound} sound @param {number} pace Of the cards. @param {number} delay In ms. */
export function playSound(sound, pace, delay = 0) {
  // What is played while sound is refused would all be heard later, at once.
  if (!isWanted || !audio) return;
  if (audio.state !== "running" && !navigator.userActivation?.isActive) return;
  const out = new GainNode(audio);
  out.connect(audio.destination);
  if (sound === "deal" || sound === "shuffle") dealing = out;
  SOUNDS[sound]({
    context: audio,
    out,
    start: audio.currentTime + delay / 1000,
    pace: pace || 0.5,
  });
}

export const hushDeal = () => dealing?.disconnect();

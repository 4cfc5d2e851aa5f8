// Plucked notes on a pentatonic scale, so that whatever sounds together is in tune.

const SCALE = [0, 2, 4, 7, 9];

/** @type {Record<string, {steps: number[], gap: number, ring: number, loudness: number}>} */
const PHRASES = {
  pick: { steps: [5], gap: 0, ring: 0.09, loudness: 0.1 },
  flip: { steps: [3], gap: 0, ring: 0.09, loudness: 0.1 },
  match: { steps: [5, 7], gap: 0.06, ring: 0.35, loudness: 0.13 },
  miss: { steps: [-2, -4], gap: 0.07, ring: 0.14, loudness: 0.12 },
  clink: { steps: [14], gap: 0, ring: 0.06, loudness: 0.07 },
  crack: { steps: [16, 13, 15, 12], gap: 0.025, ring: 0.07, loudness: 0.05 },
  slide: { steps: [2, 1, 3], gap: 0.04, ring: 0.1, loudness: 0.08 },
  hint: { steps: [8, 10], gap: 0.1, ring: 0.4, loudness: 0.07 },
  warn: { steps: [4, 4], gap: 0.2, ring: 0.15, loudness: 0.12 },
  start: { steps: [0, 3, 5], gap: 0.07, ring: 0.3, loudness: 0.1 },
  win: { steps: [0, 2, 3, 5, 7, 8, 10], gap: 0.09, ring: 0.8, loudness: 0.12 },
  lose: { steps: [2, 0, -1, -3], gap: 0.17, ring: 0.5, loudness: 0.11 },
};

/** @type {AudioContext | undefined} */
let audio;

/** Before a first gesture browsers refuse audio, and complain. */
export const maySound = () => Boolean(window.AudioContext) && navigator.userActivation?.hasBeenActive !== false;

/**
 * @param {string} name
 * @param {number} raised steps up the scale; a combo climbs
 */
export function sound(name, raised) {
  if (!maySound()) return;
  // Opening the audio device is slow, so the picture goes first.
  requestAnimationFrame(() => setTimeout(() => play(PHRASES[name], raised)));
}

/** Desktop Chrome has the method too, with nothing behind it. */
export const canBuzz = () => "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @param {Uint32Array} pattern milliseconds on and off, in turn */
export function buzz(pattern) {
  // Another site's frame may be refused, with a complaint.
  if (canBuzz() && window === window.top && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate([...pattern]);
}

/**
 * @param {(typeof PHRASES)[string]} phrase
 * @param {number} raised
 */
function play({ steps, gap, ring, loudness }, raised) {
  const { currentTime } = output();
  for (const [index, step] of steps.entries()) pluck(step + raised, currentTime + index * gap, ring, loudness);
}

export function output() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
  return audio;
}

/** @type {(step: number, at: number, ring: number, loudness: number, to?: AudioNode) => void} */
export function pluck(step, at, ring, loudness, to = output().destination) {
  const octave = Math.floor(step / 5);
  const frequency = 392 * 2 ** (octave + SCALE[step - 5 * octave] / 12);
  const note = new OscillatorNode(to.context, { type: "triangle", frequency });
  const envelope = new GainNode(to.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at).linearRampToValueAtTime(loudness, at + 0.005);
  envelope.gain.exponentialRampToValueAtTime(0.0001, at + ring);
  note.connect(envelope).connect(to);
  note.onended = () => envelope.disconnect();
  note.start(at);
  note.stop(at + ring);
}

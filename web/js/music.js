// A slow tune that is made up as it goes, on the scale of the game's sounds.
import { maySound, output, pluck } from "./sound.js";

/** In seconds. */
const BEAT = 0.6;
const BEATS = 8;
/** The low note of each bar, in steps of the scale. */
const BASS = [-5, -6, -8, -7];

/** @type {{timer: number, bus: GainNode} | undefined} */
let playing;

/** @param {boolean} isOn */
export function setMusic(isOn) {
  if (!isOn && playing) {
    clearInterval(playing.timer);
    playing.bus.disconnect();
    playing = undefined;
  } else if (isOn && !playing && maySound()) {
    playing = begin();
  }
}

function begin() {
  const bus = new GainNode(output(), { gain: 0.25 });
  bus.connect(output().destination);
  let bar = 0;
  let step = 0;
  const playBar = () => {
    const { currentTime, state } = output();
    // Notes that wait for a suspended clock would all sound at once.
    if (document.hidden || (bar > 0 && state !== "running")) return;
    pluck(BASS[bar++ % BASS.length], currentTime, BEAT * BEATS, 0.14, bus);
    // The last beat is a breath.
    for (let beat = 0; beat < BEATS - 1; beat++) {
      step = Math.min(5, Math.max(-2, step + [-2, -1, -1, 1, 1, 2][Math.floor(Math.random() * 6)]));
      if (beat === 0 || Math.random() < 0.6) pluck(step, currentTime + beat * BEAT, 2.2, 0.1, bus);
    }
  };
  playBar();
  return { timer: setInterval(playBar, 1000 * BEAT * BEATS), bus };
}

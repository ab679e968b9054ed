// Synthesises the lighthouse's sounds and music, and the class game's music.
import { writeSound } from "./writeSound.mjs";

const sine = (hertz, t) => Math.sin(2 * Math.PI * hertz * t);
const decay = (t, seconds) => (t < 0 ? 0 : Math.min(1, t / 0.004) * Math.exp(-t / seconds));
const swell = (t, seconds) => (t < 0 || t > seconds ? 0 : Math.sin((Math.PI * t) / seconds) ** 0.6);
const brass = (hertz, t) => [1, 2, 3, 4, 5].reduce((sum, n) => sum + sine(hertz * n, t) / n, 0);
const bell = (hertz, t) => (sine(hertz, t) + 0.3 * sine(hertz * 2.01, t)) * decay(t, 0.22);

let seed = 1;
let smoothed = 0;
function noise(brightness) {
  seed = (seed * 16807) % 2147483647;
  return (smoothed += brightness * (seed / 1073741824 - 1 - smoothed));
}

/** Each is [seconds, the wave at time t]. */
const SOUNDS = {
  chime: [1, (t) => bell(659, t) + bell(880, t - 0.11) + bell(1319, t - 0.22)],
  clunk: [
    0.4,
    (t) =>
      noise(0.6) * (decay(t, 0.015) + decay(t - 0.12, 0.03)) + sine(95, t) * decay(t - 0.12, 0.07),
  ],
  ratchet: [0.9, (t) => (noise(0.8) + 0.5 * sine(700, t)) * decay(t % 0.09, 0.012)],
  squawk: [0.8, (t) => brass(1050 - 500 * (t % 0.26), t % 0.26) * swell(t % 0.26, 0.2) * (1 - t)],
  flame: [1.1, (t) => noise(0.1 + 0.8 * decay(t, 0.1)) * (decay(t, 0.08) + 2 * swell(t - 0.1, 1))],
  motor: [
    2,
    (t) => (brass(58, t) + 2 * noise(0.3)) * decay((3 * t + 3 * t * t) % 1, 0.3) * swell(t, 2),
  ],
  horn: [2.6, (t) => (brass(110, t) + brass(165, t)) * (swell(t, 0.7) + swell(t - 0.9, 1.7))],
};

const BEAT = 2 / 3;
/** A slow waltz, in MIDI notes. Each bar is a broken chord and the tune over it; 0 is a rest. */
const WALTZ = [
  { chord: [48, 55, 64], tune: [76, 0, 79] },
  { chord: [45, 52, 60], tune: [72, 0, 0] },
  { chord: [53, 57, 60], tune: [69, 72, 77] },
  { chord: [48, 55, 64], tune: [76, 0, 0] },
  { chord: [50, 57, 65], tune: [74, 0, 77] },
  { chord: [45, 52, 60], tune: [76, 0, 72] },
  { chord: [53, 57, 60], tune: [69, 0, 72] },
  { chord: [43, 55, 59], tune: [74, 0, 0] },
];
const WALTZ_SECONDS = 3 * BEAT * WALTZ.length;

const hertzOf = (note) => 440 * 2 ** ((note - 69) / 12);

/** How long ago a moment of a loop last was. Notes ring on past the end, so that there is no seam. */
const sinceIn = (seconds, moment, t) => (t - moment + seconds) % seconds;

function pluck(note, t) {
  const hertz = hertzOf(note);
  const overtones = 0.3 * sine(2 * hertz, t) + 0.08 * sine(3 * hertz, t);
  return Math.min(1, t / 0.015) * (sine(hertz, t) * decay(t, 0.9) + overtones * decay(t, 0.4));
}

function waltz(t) {
  let sum = 0;
  WALTZ.forEach(({ chord, tune }, bar) =>
    chord.forEach((note, beat) => {
      const since = sinceIn(WALTZ_SECONDS, (3 * bar + beat) * BEAT, t);
      sum += 0.6 * pluck(note, since) + (tune[beat] ? pluck(tune[beat], since) : 0);
    }),
  );
  return sum;
}

/** The music has little above 3 kHz, so it takes the lowest rate that browsers play. */
const MUSIC_RATE = 8000;

const QUAVER = 0.4;
/** A slow air in D Dorian, six quavers to the bar. Its tune is [note, quavers]. */
const AIR = [
  {
    chord: [50, 57, 65],
    tune: [
      [69, 2],
      [74, 1],
      [77, 2],
      [76, 1],
    ],
  },
  {
    chord: [48, 55, 64],
    tune: [
      [76, 2],
      [72, 1],
      [67, 3],
    ],
  },
  {
    chord: [53, 57, 60],
    tune: [
      [69, 2],
      [72, 1],
      [77, 2],
      [79, 1],
    ],
  },
  {
    chord: [43, 55, 62],
    tune: [
      [74, 2],
      [71, 1],
      [67, 3],
    ],
  },
  {
    chord: [45, 52, 60],
    tune: [
      [69, 2],
      [72, 1],
      [76, 2],
      [72, 1],
    ],
  },
  { chord: [50, 57, 62], tune: [[74, 4]] },
];
const TIDE_SECONDS = 6 * QUAVER * AIR.length;

/** A concertina's two reeds, a little out of tune with each other. */
function reed(note, t, seconds) {
  const tone = (hertz) => sine(hertz, t) + 0.3 * sine(2 * hertz, t) + 0.15 * sine(3 * hertz, t);
  const breath = Math.min(1, t / 0.09) * Math.exp(-t / 2 - Math.max(t - seconds, 0) / 0.12);
  return breath * (tone(hertzOf(note)) + 0.4 * tone(hertzOf(note) + 2));
}

/** Three waves to the loop, each brighter as it breaks. */
function surf(t) {
  const height = Math.sin((3 * Math.PI * t) / TIDE_SECONDS) ** 2;
  return noise(0.06 + 0.22 * height) * (0.3 + 0.5 * height);
}

function tide(t) {
  const since = (quavers) => sinceIn(TIDE_SECONDS, quavers * QUAVER, t);
  let sum = surf(t);
  AIR.forEach(({ chord, tune }, bar) => {
    [0, 1, 2, 1].forEach((string, quaver) => {
      sum += (quaver === 0 ? 0.6 : 0.35) * pluck(chord[string], since(6 * bar + quaver));
    });
    let start = 6 * bar;
    for (const [note, quavers] of tune) {
      sum += 0.3 * reed(note, since(start), quavers * QUAVER);
      start += quavers;
    }
  });
  return sum;
}

const DRIPS_SECONDS = 8;
/** Each is [when it falls, its note]. */
const DRIPS = [
  [0.6, 81],
  [2.3, 86],
  [2.9, 77],
  [5.1, 84],
  [6.8, 74],
];

/** Water in a vault, over a hum on D and A whose every wave fits the loop a whole number of times. */
function drips(t) {
  const hum = [73.5, 110, 147, 147.25, 220.125].reduce((sum, hertz) => sum + sine(hertz, t), 0);
  let sum = 0.09 * hum;
  for (const [moment, note] of DRIPS)
    for (const echo of [0, 1, 2, 3]) {
      const since = sinceIn(DRIPS_SECONDS, moment + 0.27 * echo, t);
      const rising = since - 0.008 * (1 - Math.exp(-since / 0.02));
      sum += 0.4 ** echo * sine(hertzOf(note), rising) * decay(since, 0.07);
    }
  return sum;
}

for (const [name, sound] of Object.entries(SOUNDS))
  writeSound(`rooms/lighthouse/sounds/${name}.wav`, sound);
for (const [path, music, loudness] of [
  ["assets/class-game/sounds/waltz.wav", [WALTZ_SECONDS, waltz], 7000],
  ["rooms/lighthouse/sounds/tide.wav", [TIDE_SECONDS, tide], 7000],
  ["rooms/lighthouse/sounds/drips.wav", [DRIPS_SECONDS, drips], 5000],
])
  writeSound(path, music, { rate: MUSIC_RATE, loudness });

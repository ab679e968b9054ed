// Synthesises the lighthouse's sounds, and the class game's music.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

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

function pluck(note, t) {
  const hertz = 440 * 2 ** ((note - 69) / 12);
  const overtones = 0.3 * sine(2 * hertz, t) + 0.08 * sine(3 * hertz, t);
  return Math.min(1, t / 0.015) * (sine(hertz, t) * decay(t, 0.9) + overtones * decay(t, 0.4));
}

/** The last notes ring on into the first bar, so that the loop has no seam. */
function waltz(t) {
  let sum = 0;
  WALTZ.forEach(({ chord, tune }, bar) =>
    chord.forEach((note, beat) => {
      const since = (t - (3 * bar + beat) * BEAT + WALTZ_SECONDS) % WALTZ_SECONDS;
      sum += 0.6 * pluck(note, since) + (tune[beat] ? pluck(tune[beat], since) : 0);
    }),
  );
  return sum;
}

function wav(samples, rate, loudness) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF");
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  // The format chunk's length; plain samples, in one channel; the rate; bytes a second; 16 bits.
  [16, 0x10001, rate, 2 * rate, 0x100002].forEach((value, index) =>
    file.writeUInt32LE(value, 16 + 4 * index),
  );
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) =>
    file.writeInt16LE(Math.round((sample / peak) * loudness), 44 + 2 * index),
  );
  return file;
}

function render(path, [seconds, wave], { rate = 11025, loudness = 12000 } = {}) {
  const samples = Array.from({ length: seconds * rate }, (_, index) => wave(index / rate));
  writeFileSync(join(import.meta.dirname, "..", path), wav(samples, rate, loudness));
}

for (const [name, sound] of Object.entries(SOUNDS))
  render(`rooms/lighthouse/sounds/${name}.wav`, sound);
// The waltz has nothing above 2.4 kHz, so the lowest rate that browsers play loses none of it.
render("assets/class-game/sounds/waltz.wav", [WALTZ_SECONDS, waltz], {
  rate: 8000,
  loudness: 7000,
});

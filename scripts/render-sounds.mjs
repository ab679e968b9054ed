// Synthesises the second game's sounds.
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const RATE = 11025;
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

function wav(samples) {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write("RIFF");
  file.writeUInt32LE(file.length - 8, 4);
  file.write("WAVEfmt ", 8);
  // The format chunk's length; plain samples, in one channel; the rate; bytes a second; 16 bits.
  [16, 0x10001, RATE, 2 * RATE, 0x100002].forEach((value, index) =>
    file.writeUInt32LE(value, 16 + 4 * index),
  );
  file.write("data", 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) =>
    file.writeInt16LE(Math.round((sample / peak) * 12000), 44 + 2 * index),
  );
  return file;
}

for (const [name, [seconds, wave]] of Object.entries(SOUNDS)) {
  const samples = Array.from({ length: seconds * RATE }, (_, index) => wave(index / RATE));
  writeFileSync(join(import.meta.dirname, `../rooms/lighthouse/sounds/${name}.wav`), wav(samples));
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";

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

/** `wave` gives the sample at each moment. `path` is from the project's root. */
export function writeSound(path, [seconds, wave], { rate = 11025, loudness = 12000 } = {}) {
  const samples = Array.from({ length: seconds * rate }, (_, index) => wave(index / rate));
  writeFileSync(join(import.meta.dirname, "..", path), wav(samples, rate, loudness));
}

// Synthesises the music and sounds of Only the Sunny Hours.
import { writeSound } from "./writeSound.mjs";

const RATE = 8000;
const sine = (hertz, t) => Math.sin(2 * Math.PI * hertz * t);
const decay = (t, seconds) => (t < 0 ? 0 : Math.min(1, t / 0.004) * Math.exp(-t / seconds));
const hertzOf = (note) => 440 * 2 ** ((note - 69) / 12);
/** A struck bar, whose overtone dies first. */
const chime = (note, t, seconds = 0.25) =>
  sine(hertzOf(note), t) * decay(t, seconds) +
  0.25 * sine(2.76 * hertzOf(note), t) * decay(t, seconds / 4);
const phrase = (notes, gap, t, seconds) =>
  notes.reduce((sum, note, index) => sum + chime(note, t - index * gap, seconds), 0);
const click = (hertz, t) => (sine(hertz, t) + 0.6 * sine(hertz * 2.3, t)) * decay(t, 0.012);

/** The orangery's chimes, as MIDI notes. */
const CHIMES = { longest: 67, long: 69, middling: 72, short: 74, shortest: 76 };

/** Each is [seconds, the wave at time t]. */
const SOUNDS = {
  tick: [0.1, (t) => click(900, t)],
  latch: [0.4, (t) => click(620, t) + click(410, t - 0.1) + sine(120, t) * decay(t - 0.1, 0.05)],
  found: [1.2, (t) => phrase([72, 76, 81], 0.1, t, 0.2)],
  chatter: [0.5, (t) => sine(1500 - 3000 * (t % 0.1), t % 0.1) * decay(t % 0.1, 0.02)],
  chain: [1.5, (t) => (click(700, t % 0.11) + 0.5 * click(1130, t % 0.07)) * (1.5 - t)],
  water: [1.2, (t) => sine(380 + 160 * t + 2600 * (t % 0.15), t % 0.15) * decay(t % 0.15, 0.03)],
  tune: [3.5, (t) => phrase([74, 67, 72, 76, 67, 69, 72], 0.32, t, 0.35)],
  ...Object.fromEntries(
    Object.entries(CHIMES).map(([name, note]) => [`${name}Note`, [1, (t) => chime(note, t, 0.2)]]),
  ),
};

const BEAT = 0.75;
/** Each bar is a broken chord and the tune over it; 0 is a rest. */
const BARS = [
  { chord: [48, 55, 64, 55], tune: [74, 0, 67, 72] },
  { chord: [45, 52, 60, 52], tune: [76, 0, 0, 0] },
  { chord: [41, 53, 57, 60], tune: [0, 67, 69, 72] },
  { chord: [43, 50, 59, 62], tune: [74, 0, 0, 0] },
  { chord: [45, 52, 60, 64], tune: [76, 0, 79, 76] },
  { chord: [40, 52, 55, 59], tune: [74, 0, 67, 0] },
  { chord: [41, 48, 57, 60], tune: [69, 0, 72, 74] },
  { chord: [48, 55, 60, 55], tune: [72, 0, 0, 0] },
];
const MUSIC_SECONDS = 4 * BEAT * BARS.length;

const harp = (note, t) =>
  Math.min(1, t / 0.03) *
  (sine(hertzOf(note), t) * decay(t, 1.4) + 0.35 * sine(2 * hertzOf(note), t) * decay(t, 0.7));

/** The last notes ring on into the first bar, so that the loop has no seam. */
function evening(t) {
  let sum = 0;
  BARS.forEach(({ chord, tune }, bar) =>
    chord.forEach((note, beat) => {
      const since = (t - (4 * bar + beat) * BEAT + MUSIC_SECONDS) % MUSIC_SECONDS;
      sum += 0.6 * harp(note, since) + (tune[beat] ? 0.7 * chime(tune[beat], since, 0.9) : 0);
    }),
  );
  return sum;
}

function render(name, sound, loudness) {
  writeSound(`rooms/sundial/sounds/${name}.wav`, sound, { rate: RATE, loudness });
}

for (const [name, sound] of Object.entries(SOUNDS)) render(name, sound, 9000);
render("evening", [MUSIC_SECONDS, evening], 5500);

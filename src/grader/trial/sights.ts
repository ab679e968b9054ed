import type { Sight, Step } from "../checks/check";
import { possibleParents } from "./instructions";
import type { Drawing, Transcript } from "./Transcript";

interface View {
  readonly transcript: Transcript;
  readonly steps: readonly Step[];
  /** What the step's own instructions returned. */
  readonly values: readonly unknown[];
  readonly of: string | undefined;
}

interface Look {
  words(of: string | undefined): string;
  see(view: View): unknown;
}

const place = ({ name, x, y }: Drawing): string => `${name} at (${x}, ${y})`;

function lastDrawn({ transcript, of }: View): Drawing[] {
  return (transcript.frames.at(-1)?.drawn ?? []).filter(({ name }) => name === (of ?? name));
}

/** What Processing opens when size() is never called. */
const SMALL_WINDOW = [100, 100];

function covers(top: Drawing, under: Drawing): boolean {
  return (
    top.x <= under.x &&
    top.y <= under.y &&
    top.x + top.width >= under.x + under.width &&
    top.y + top.height >= under.y + under.height
  );
}

/** A picture stays on the screen, from frame to frame, until something is drawn over it. */
function isVisible({ transcript, of }: View): boolean {
  const all = transcript.frames.flatMap(({ drawn }) => drawn);
  const index = all.findLastIndex(({ name }) => name === of);
  const last = all[index];
  if (last === undefined || all.slice(index + 1).some((top) => covers(top, last))) return false;
  const [width = 0, height = 0] = transcript.sizes.at(-1) ?? SMALL_WINDOW;
  const [x, y] = [last.x + last.width / 2, last.y + last.height / 2];
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** All that a case can observe. Most leave out what is not their business, so that it costs once. */
export const SIGHTS: Readonly<Record<Sight, Look>> = {
  printed: {
    words: () => "all that has been printed, debugging output too",
    see: ({ transcript }) => transcript.printed,
  },
  messages: {
    words: () => "the game's messages that have been printed",
    see: ({ transcript }) => transcript.printed.filter((line) => transcript.isMessage(line)),
  },
  warnings: {
    words: () => "the warnings that have been printed",
    see: ({ transcript }) => transcript.printed.filter((line) => line.startsWith("WARNING")),
  },
  drawn: {
    words: (of) =>
      of ? `each time that the last frame drew ${of}` : "all that the last frame drew",
    see: (view) => lastDrawn(view).map(place),
  },
  things: {
    words: (of) => `where the last frame showed ${of ?? "the things, in order"}`,
    see(view) {
      const things = lastDrawn(view).filter(({ name }) => view.transcript.thingNames.has(name));
      return things.map(place).filter((one, index, all) => all.lastIndexOf(one) === index);
    },
  },
  visible: {
    words: (of) => `whether ${of} can be seen: drawn, inside the window, and not drawn over`,
    see: isVisible,
  },
  background: {
    words: () => "what the last frame drew first",
    see: (view) => lastDrawn(view).map(place)[0] ?? null,
  },
  loaded: {
    words: (of) => (of ? `each loading of images/${of}.png` : "the pictures loaded from images/"),
    see: ({ transcript, of }) => transcript.loaded.filter((name) => name === (of ?? name)),
  },
  read: {
    words: () => "the files that have been read",
    see: ({ transcript }) => [...new Set(transcript.read)],
  },
  sizes: {
    words: () => "the calls of size()",
    see: ({ transcript }) => transcript.sizes,
  },
  calls: {
    words: (of) => `how often ${of}() has been called`,
    see: ({ transcript, of }) => transcript.entered.filter((method) => method === of).length,
  },
  parent: {
    words: (of) => `which of the seven classes ${of}'s class extends`,
    see: ({ values, steps, of = "" }) =>
      possibleParents(of, steps)[values.indexOf(true)] ?? "none of them",
  },
  contents: {
    words: (of) => `what is in ${of}`,
    see: ({ values }) => values[0],
  },
};

// What a hint says, as messages of assets/languages that the page puts into words.
import { challengeOf } from "../room/game/cabinet";
import { at, type Game, roomsAround, type ThingData } from "../room/game/game";
import type { KindName } from "../room/game/kinds";
import type { Piece } from "../room/game/puzzle";
import type { Part, Phrase } from "../words/Phrase";
import { runsOf, subjectOf, wordsOf } from "./describe";
import type { Step } from "./Step";

export interface HintStage {
  /** Plain text is the author's own hint. */
  readonly text: Phrase | string;
  /** The things to point at. */
  readonly things: readonly number[];
  /** A move that a keyboard cannot name, such as a press on one spot among several things. */
  readonly step?: Step;
}

const NUDGES: Readonly<Record<Step["kind"], string>> = {
  click: "nudge-look",
  move: "nudge-look",
  take: "nudge-take",
  use: "nudge-use",
  drop: "nudge-drop",
  say: "nudge-say",
  back: "nudge-outside",
};

const phrase = (id: string, values: Record<string, Part> = {}): Phrase => ({ id, values });
/** Quotation marks spare a label the article and the case that no program could choose. */
const quoted = (text: string): Phrase => phrase("hint-quoted", { text });
const called = ({ label }: ThingData): Phrase => quoted(label);

/** A nudge, the thing to look at, and the move, for the first of the steps that is more than a walk. */
export function stagesFor(
  game: Game,
  plan: readonly Step[],
  solved: readonly number[],
): HintStage[] {
  // A question that has been answered acts at a click, and its author's hint is spent.
  const isAnswered = ({ id, puzzle }: ThingData): boolean => puzzle !== null && solved.includes(id);
  const hintOf = (thing: ThingData): string | null => (isAnswered(thing) ? null : thing.hint);
  const steps = plan.map((step): Step =>
    step.kind === "use" && isAnswered(subjectOf(game, step)) ? { ...step, kind: "click" } : step,
  );
  const runs = runsOf(steps);
  const first = at(steps, 0);
  const isWalk = (step: Step): boolean =>
    step !== steps.at(-1) &&
    (step.kind === "back" ||
      (step.destination !== null &&
        step.kind === "click" &&
        hintOf(subjectOf(game, step)) === null));
  const { step: aim, times } = runs.find(({ step }) => !isWalk(step)) ?? at(runs, 0);
  const [subject, next] = [subjectOf(game, aim), subjectOf(game, first)];
  const thing = called(subject);
  const last = instruction(game, aim, times);
  const offer = first.parts.length > 1 || first.aside.length > 0 ? { step: first } : {};
  const nudge = { text: hintOf(subject) ?? phrase(nudgeFor(game, first, aim)), things: [] };
  if (aim === first) {
    const { target } = at(aim.parts, 0);
    return [
      nudge,
      { text: phrase("hint-look", { thing }), things: [subject.id] },
      { text: last, things: [subject.id, ...(target === null ? [] : [target])], ...offer },
    ];
  }
  const way =
    first.kind === "back"
      ? { text: phrase("hint-way-back", { thing }), things: [] }
      : { text: phrase("hint-way", { thing, start: called(next) }), things: [next.id] };
  const text = phrase("hint-journey", { first: instruction(game, first, 1), last });
  return [nudge, way, { text, things: way.things, ...offer }];
}

function nudgeFor(game: Game, first: Step, aim: Step): string {
  if (aim === first) return NUDGES[aim.kind];
  if (first.kind === "back") return NUDGES.back;
  const isInCloseUp = roomsAround(game, aim.room).includes(first.room, 1);
  return isInCloseUp ? NUDGES.click : "nudge-elsewhere";
}

function instruction(game: Game, step: Step, times: number): Phrase {
  const name = (id: number): Phrase => called(at(game.things, id));
  const subject = subjectOf(game, step);
  const thing = called(subject);
  const parts = step.parts.map((part) => name(part.thing));
  const drops = step.parts.flatMap((part) =>
    part.target === null ? [] : { thing: name(part.thing), target: name(part.target) },
  );
  if (drops.length > 1) {
    const each = drops.map((drop) => phrase("step-pile-drop", drop));
    return phrase("step-pile", { things: parts, drops: each });
  }
  if (step.kind === "drop") return phrase("step-drop", { ...at(drops, 0), times });
  if (step.kind === "say") return phrase("step-say", { thing, words: quoted(wordsOf(game, step)) });
  if (step.kind === "back") return phrase("step-back");
  if (step.kind === "take") return phrase("step-take", { thing });
  if (step.kind === "move") return phrase("step-move", { thing });
  const solution = step.kind === "use" ? SOLUTIONS[subject.kind] : undefined;
  if (solution !== undefined) return solution(subject, thing);
  return chained("hint-sentences", [
    phrase("step-click", { thing, times }),
    ...(parts.length > 1 ? [phrase("step-overlap", { thing, others: parts.slice(1, 4) })] : []),
    ...(step.aside.length > 0 ? [phrase("step-aside", { others: step.aside.map(name) })] : []),
  ]);
}

/** Joins phrases by a message that has a $first and a $rest. */
function chained(id: string, phrases: readonly Phrase[]): Phrase {
  return phrases.reduceRight((rest, first) => phrase(id, { first, rest }));
}

const named = ({ text }: Piece): Phrase => quoted(text);

function piecesOf({ puzzle }: ThingData): Phrase[] {
  return (puzzle?.parts ?? []).map(({ piece }) => named(piece));
}

function partnered(id: string, { puzzle }: ThingData): Phrase[] {
  return (puzzle?.parts ?? []).map(({ piece, partners }) =>
    phrase(id, { piece: named(piece), partners: partners.map(named) }),
  );
}

/** A control that is not here only has to be clicked. */
const SOLUTIONS: Partial<Record<KindName, (data: ThingData, thing: Phrase) => Phrase>> = {
  keypad: ({ setting }, thing) => phrase("step-code", { thing, code: setting }),
  rotate: ({ setting }, thing) => phrase("step-turn", { thing, angle: Number(setting) }),
  zoom: ({ setting }, thing) => phrase("step-stretch", { thing, size: Number(setting) }),
  arcade({ setting }, thing) {
    const { score } = challengeOf(setting);
    return score === null
      ? phrase("step-maze-clear", { thing })
      : phrase("step-maze-score", { thing, score });
  },
  question: (data, thing) => phrase("step-answer", { thing, answer: at(piecesOf(data), 0) }),
  pick: (data, thing) => phrase("step-pick", { thing, answer: at(piecesOf(data), 0) }),
  match: (data, thing) => phrase("step-match", { thing, answer: partnered("answer-pair", data) }),
  groups: (data, thing) =>
    phrase("step-sort", {
      thing,
      answer: chained("answer-groups", partnered("answer-group", data)),
    }),
  order: (data, thing) =>
    phrase("step-order", { thing, answer: chained("answer-row", piecesOf(data)) }),
  lock: (data, thing) =>
    phrase("step-dials", { thing, answer: chained("answer-row", piecesOf(data)) }),
};

// All that the solver can say about a game, and the words for it.
import type { Written } from "../room/game/game";
import type { Box, Size } from "../room/game/geometry";
import { quoted } from "../room/problems/quoted";
import { listed } from "./describe";

interface Named {
  readonly name: string;
}

const SWITCH = 'Write it with var: and on:, as under "A switch" in docs/recipes.md.';
interface Placed extends Named {
  readonly box: Box;
  readonly size: Size;
}

const where = ({ x, y, width, height }: Box): string => `at ${x}, ${y} and is ${width}×${height}`;
const placeOf = ({ box, size }: Placed): string =>
  `It is ${where(box)}, and the room is ${size.width}×${size.height}.`;

const WORDING = {
  noEnding: () => 'The game has no ending. Show a thing named "winner", or add the effect "!win".',
  cannotBeWon: () => "The game cannot be won: no order of moves reaches this ending.",
  deadEnd: ({ when, move, loss }: { index: number; when: string; move: string; loss: string }) =>
    `Dead end, ${when}: ${move} ${loss}`,

  outOfBudget: ({ budget }: { budget: number }) =>
    `The solver used up its budget of ${budget / 1e6} million steps, so there may be a dead end.`,
  targetOffCanvas: ({ name, target }: Named & { target: string }) =>
    `${quoted(target)} is off the canvas, so whether ${quoted(name)} can reach it is not decided.`,
  comesBackBuried: ({ name }: Named) =>
    `${quoted(name)} comes back where it was dropped, and there other things cover it. Move those to get a verdict.`,
  draggedTogether: ({ name, other }: Named & { other: string }) =>
    `${quoted(name)} is dragged together with ${quoted(other)}, and both may drop at once. Move them apart to get a verdict.`,
  clickedTogether: ({ name, other }: Named & { other: string }) =>
    `${quoted(name)} is clicked together with ${quoted(other)}, and only the one in front answers. Move them apart to get a verdict.`,
  pileOfUnknownOrder: ({ names }: { names: string[] }) =>
    `${listed(names.map(quoted))} can be piled up and dropped at once, and the outcome depends on which appeared first. Make one an item to get a verdict.`,

  needsPile: ({ names }: { names: string[] }) =>
    `The walkthrough drops ${listed(names.map(quoted))} at once, which few players will think of.`,
  offCanvas: (thing: Placed) => `${quoted(thing.name)} is off the canvas. ${placeOf(thing)}`,
  partlyOffCanvas: (thing: Placed) =>
    `${quoted(thing.name)} is partly off the canvas. ${placeOf(thing)}`,
  besideCloseUp: ({ name, box }: Named & { box: Box }) =>
    `${quoted(name)} lies beside its close-up's picture, which is ${where(box)}. Its x and y count from the room's corner.`,
  noQuestion: ({ name }: Named) =>
    `The panel of ${quoted(name)} shows no question. Add a line such as ${quoted(`ask: ${name}: Which one?`)}.`,
  askedAtOnce: ({ name }: Named) =>
    `A line shows ${quoted(name)}, but it is there from the start, so a player can go straight to it. Start its own line with a small letter.`,
  endingNotReached: ({ name }: Named) =>
    `This ending is never shown: no action that can happen has the effect ${quoted(`!${name}`)}.`,
  wonAtOnce: ({ name }: Named) =>
    `${quoted(name)} is there from the start, so the game is won at once. Start its line with a small letter.`,
  roomOutOfReach: ({ name }: Named) =>
    `${quoted(name)} never appears, nor does anything else here: the player cannot get into this room.`,
  neverShown: ({ name }: Named) =>
    `${quoted(name)} never appears: it starts hidden, and no action shows it.`,
  neverAppears: ({ name }: Named) =>
    `${quoted(name)} never appears: no action that shows it can ever happen.`,
  crowded: ({
    name,
    by,
    isBlocked,
    isRevealed,
  }: Named & { by: string[]; isBlocked: boolean; isRevealed: boolean }) => {
    const names = listed(by.map(quoted));
    const how = isBlocked ? `while ${names} is over it` : `without pressing ${names}`;
    return `${quoted(name)} cannot be pressed ${how}.${isRevealed ? " It can also take the press that reveals it." : ""}`;
  },
  jams: ({ name }: Named) =>
    `${quoted(name)} can come back, but a thing's own line changes things only once, so it then jams. ${SWITCH}`,
  turnsOnce: ({ name, variable }: Named & { variable: string }) =>
    `${quoted(name)} changes ${quoted(variable)} only once, as a thing's own line does, and then jams. ${SWITCH}`,
  neverHolds: ({ word }: { word: string }) =>
    `This ${word}: line is never used: its conditions never hold together${word === "when" ? " when its turn comes" : ""}.`,
  shadowed: ({ word, line }: { word: string; line: number }) =>
    `This ${word}: line is never used: whenever its conditions hold, an earlier one is used, such as line ${line}. Put this one first.`,
  neverAtHand: ({ word, names }: { word: string; names: string[] }) =>
    `This ${word}: line is never used: while its conditions hold, the player can never get at ${listed(names.map(quoted))}.`,
  holdsFromTheStart: () =>
    "This when: line is never used: its conditions hold from the start, and it waits for a move to make them true.",
} as const;

type Wording = typeof WORDING;

export interface Finding extends Written {
  readonly code: keyof Wording;
  readonly args: Readonly<Record<string, unknown>>;
  readonly message: string;
}

type ArgumentsOf<Code extends keyof Wording> = Wording[Code] extends (args: infer Args) => string
  ? Args & object
  : never;

export function finding<Code extends keyof Wording>(
  { room, line }: Written,
  code: Code,
  args: ArgumentsOf<Code>,
): Finding {
  const wording = WORDING[code] as (args: object) => string;
  return {
    room,
    line,
    code,
    args: Object.fromEntries(Object.entries(args)),
    message: wording(args),
  };
}

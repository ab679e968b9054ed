// The reader and the solver speak of files and of syntax. These are the words for an author who sees neither.
import { KINDS } from "../../../room/game/kinds";
import {
  type Code,
  isSaying,
  type Problem,
  type Saying,
  wordingOf,
} from "../../../room/problems/problem";
import { quoted } from "../../../room/problems/quoted";
import { LINES, type Word } from "../../../room/text/lines";
import { listed } from "../../../solver/describe";
import type { Finding } from "../../../solver/findings";

/** Where a problem is shown. */
export type Setting = "form" | "text";
type Wording = Readonly<Partial<Record<Code | Finding["code"], string>>>;

const AN_ITEM = `Under "What it is", make it "${KINDS.item.title}".`;
const USED_AN_ITEM = `Under "What it is", make "{used}" "${KINDS.item.title}".`;
const AS_A_RULE = `Put its effects in a "${LINES.on.title}", under "Add more": that works every time.`;
const REPLACE = "Replace it under Files.";
const ELSEWHERE = 'Use "Save as zip", change it there, and open the zip again.';
const START = 'Choose a "Background", and write what the player reads on coming in.';
const PRINTED = '"{text}" is printed as part of the message.';
const ROOM_IS_LOST = "Remove this room, or write it afresh in the Text tab.";

/** The editor has no folders and no command line. */
const WITHOUT_FILES: Wording = {
  noFile: 'There is no {sort} "{name}". {guess}',
  noRoom: 'There is no room "{name}". {guess}',
  rename: "",
  convert: "",
  unusableRoom: `This room cannot be used: {reason}. ${ROOM_IS_LOST}`,
  largeRoom: "A room's text may be at most {most} MB.",
  notText: `This room is not plain text. ${ROOM_IS_LOST}`,
  rivalFiles: '"{name}" could mean {one} or {other}. Remove one of them under Files.',
  tooMuch:
    "With {path}, the game's pictures and sounds come to more than {most} MB. Remove some under Files.",
  unusableFile: `{path} {cause} ${REPLACE}`,
  tinyPicture: "is less than a pixel across.",
  damaged: "is damaged, or is not a picture.",
  rareFormat: "is in the format {format}, which not every browser draws.",
  svgNamespace: "is an SVG that browsers do not draw.",
  svgPrefix: "is an SVG that browsers do not draw.",
  svgMisread: "is an SVG that browsers do not draw.",
  svgSlip: "is an SVG that browsers do not draw: {complaint}.",
  svgEncoding: `is an SVG that some browsers do not draw. ${REPLACE}`,
  svgLink: `links to "{link}", which stays blank. ${REPLACE}`,
  svgSize: "does not state its size, so it is drawn {width}×{height}.",
  misfit: `is {width}×{height}, so as a background it {outcome}. Setting "${LINES.shape.labels[0]}" under Game fits every background.`,
  unreadCharacter: "A character here could not be read. Type it again.",
  garbled: "The letters here look garbled by an old encoding. Type them again.",
  noWords:
    'There are no words in "{tag}", so the game\'s controls are in English. These come ready: {shipped}.',
  misnamedWords: `{name} has an ending too many, and should be {tag}.ftl. ${ELSEWHERE}`,
  secondWords: `{used} is used, and {unused} is not. ${ELSEWHERE}`,
  unknownMessage: 'There is no message "{id}". {guess}',
};

const WITHOUT_SYNTAX: Wording = {
  ...WITHOUT_FILES,
  emptyFile: `The room is empty. ${START}`,
  noIntroduction: "Write what the player reads on coming in.",
  earlyThing: `The room has no {what}. ${START}`,
  missingField: "The {field} is missing.",
  severalThings: 'Several rooms have a "{name}". Pick the one that is meant from the list.',
  farTarget: `"{name}" is in another room, so this has to be carried there. ${AN_ITEM}`,
  itemTarget: `"{name}" is an item, so only another item can be used on it. ${AN_ITEM}`,
  notGivable: `"{name}" cannot be given to the player. ${AN_ITEM}`,
  notCarriable: `"{name}" cannot be carried. ${AN_ITEM}`,
  notMovable: `"{name}" cannot be moved, so it cannot be used on anything. ${AN_ITEM}`,
  dragOnItem: `"{name}" is an item, so only another item can be used on it. ${USED_AN_ITEM}`,
  acrossCloseUp: `"{used}" cannot be dragged into or out of a close-up to reach "{name}". ${USED_AN_ITEM}`,
  clickedScenery: `"{name}" is scenery, which lets clicks through. Under "What it is", make it "${KINDS.click.title}".`,
  badPhrase: "{cause} Remove it, and add it again from the list.",
  noEffect: '"{text}" is not an effect.',
  unnamedRoom: 'Choose a room for "Go to a room".',
  secondVariable: 'There is already a variable "{name}". Rename or remove one under Game.',
  fewValues: "A variable needs at least two values. Add one under Game.",
  twoWrites: 'This changes "{name}" twice. Remove one of the two effects.',
  noCondition: '"{text}" is not a condition. Remove it, and use "Add a condition".',
  whenAlways: 'An automatic event waits for a condition. Use "Add a condition".',
  busyReply:
    'A rule for "anything else" can only have a message and sounds. For other effects, pick both things.',
  unusedThing: '{cause} Or give it its use under "Add more".',
  wrongKind:
    '"{name}" is not a kind of thing that has "{word}". Remove that, or change "What it is".',
  badPuzzle: "{cause}",
  partCount: "This needs {fewest} to {most} {part}s, and has {count}.",
  noEquals: '"{text}" needs a partner. Fill in "Goes with…".',
  severalEquals: '"{text}" has too many partners. Remove it, and add it again.',
  picturedArea: `"{name}" is an area, which has no picture. Remove this, or its "${LINES.area.title}".`,
  noCloseUp: `"{name}" has no picture for things to lie on. Give it a "${LINES.look.title}", under "Add more".`,
  farCloseUp: '"{name}" is in another room than "{inner}". Pick a thing of the same room.',
  movingCloseUp: `"{name}" can be moved, so its close-up cannot hold things. Give it a "${LINES.on.title}" that shows what is in it.`,
  doorCloseUp:
    '"{name}" leads to another room, so it cannot also open a close-up with things. Remove its "Go to a room".',
  tooDeep: `"{name}" lies inside itself, or inside more than {most} close-ups. Remove its "${LINES.inside.title}".`,
  badEndingName: '"{name}" cannot name an ending. Give it a plain word under Game.',
  unknownEnding: 'There is no ending "{text}". Pick another, or "New ending…".',
  badTimeOut: `"{text}" cannot follow the minutes. Choose under "${LINES.time.labels[1]}".`,
  badHints: `"{text}" is no number of hints. Choose under "${LINES.hints.title}".`,

  oddIntroduction: "This looks like {what}, but the player reads it on coming in.",
  lateIntroduction: 'This starts with "{word}", but the player reads it on coming in.',
  questionAsAnswer: `"{text}" is read as the answer. The question goes under "${LINES.ask.title}".`,
  joinedAnswers: '"{text}" is one answer, to be typed whole. Give each answer a box of its own.',
  reversedGroup:
    '"{text}" is read as the name of one group. Put the name first, and its members under "Goes with…".',
  printedPicture: '"{text}" is shown as text. For a picture, press "Picture" beside an empty box.',
  secondSetting: 'The game has "{word}" twice, and this one is not used. Remove one under Game.',
  secondMusic: "This room has music twice, and this one is not used. Remove one.",
  idleTimeEnding: `This ending is never shown. Under "${LINES.time.labels[1]}", choose "${LINES.time.choices.setting.stop}".`,
  secondNote: '"{name}" has "{word}" twice, and this one is not used. Remove one.',
  secondThing: 'The room has two things called "{name}". Give this one another name.',
  printedComment: PRINTED,
  printedTest: `${PRINTED} If it is a condition or an effect, add it from the list instead.`,
  printedTarget: `${PRINTED} If this is to be used on it, change "What it is".`,
  printedEffect: `${PRINTED} If it is an effect, use "Add an effect" instead.`,
  printedField: `${PRINTED} If it is an effect, use "Add an effect" instead.`,
  printedName: '"{text}" is printed as the message. Is that meant?',
  strayRoom: "Nothing leads here yet, so this room is not part of the game.",
  unusedWords: `{name} is not used until you choose a "${LINES.language.title}" under Game.`,
  howToDeclare: 'Pick one, or "New variable…".',

  noEnding: 'There is no way to win yet. Select a thing, and add the effect "Win the game".',
  noQuestion: `"{name}" asks nothing yet. Fill in its "${LINES.ask.title}".`,
  endingNotReached:
    'The ending "{name}" is never shown. Give something that can happen the effect "Win with an ending".',
  wonAtOnce:
    '"{name}" is there from the start, so the game is won at once. Tick "Hidden at the start".',
  neverShown: '"{name}" is hidden, and nothing shows it yet. Give another thing the effect "Show".',
  besideCloseUp: '"{name}" lies beside its close-up\'s picture. Drag it onto that.',
  jams: `"{name}" can come back, but its effects work only once, so it then jams. ${AS_A_RULE}`,
  turnsOnce: `"{name}" changes "{variable}" only once, and then jams. ${AS_A_RULE}`,
  neverHolds: 'This "{word}" is never used: its conditions never hold together.',
  shadowed:
    'This "{word}" is never used: whenever its conditions hold, an earlier one is used. Move it up with ↑.',
  neverAtHand:
    'This "{word}" is never used: while its conditions hold, the player can never get at {names}.',
  holdsFromTheStart:
    "This automatic event never comes: its conditions hold from the start, and it waits for a move to make them true.",
};

/** Only typing in the text makes these, and no form can show them. */
const SLIPS_IN_TEXT: ReadonlySet<string> = new Set<Code>([
  "strayLine",
  "unknownWord",
  "noColons",
  "joinedPlace",
  "incompleteLine",
  "strayEffect",
  "badDrop",
  "guessedWord",
  "answerLine",
  "classicEscape",
  "classicSurplus",
  "oddWord",
  "busyScenery",
  "splitCode",
  "splitAnswer",
]);

/** These are in a language's file, which the editor only carries. */
const SLIPS_IN_WORDS: ReadonlySet<string> = new Set<Code>([
  "wordsNotText",
  "wordsSlip",
  "unknownWordsVariable",
  "bareVariable",
  "indentedMessage",
  "unknownReference",
  "unworkableMessage",
  "unknownMessage",
  "secondMessage",
]);

/** Every game has these while it is being made. */
const NEXT_STEPS: ReadonlySet<string> = new Set<keyof Wording>([
  "emptyFile",
  "noIntroduction",
  "strayRoom",
  "unnamedArea",
  "noEnding",
  "noQuestion",
  "neverShown",
  "endingNotReached",
  "badPuzzle",
  "whenAlways",
]);

export function isNextStep({ code }: Problem): boolean {
  return NEXT_STEPS.has(code);
}

export function adviceOn({ code, args = {}, message }: Problem, setting: Setting): string {
  const wording: Partial<Record<string, string>> =
    setting === "text" ? WITHOUT_FILES : WITHOUT_SYNTAX;
  if (setting === "form" && SLIPS_IN_TEXT.has(code)) return `In the Text tab: ${message}`;
  // Any of the reader's may have a part that is worded here.
  const isReworded = code in wording || Object.values(args).some(isSaying);
  const saying = { code, args: setting === "form" ? inFormWords(args) : args } as Saying;
  const advice = isReworded ? wordingOf(saying, wording).trim() : message;
  return SLIPS_IN_WORDS.has(code) ? `${advice} ${ELSEWHERE}` : advice;
}

function inFormWords(args: NonNullable<Problem["args"]>): NonNullable<Problem["args"]> {
  const { word, names } = args;
  return {
    ...args,
    ...(typeof word === "string" && word in LINES ? { word: LINES[word as Word].title } : {}),
    ...(Array.isArray(names) ? { names: listed(names.map(quoted)) } : {}),
  };
}

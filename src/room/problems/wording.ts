// All that the reader says. A word in braces is an argument, which may itself be one of these.

const RIVALS = '"{name}" could mean {one} or {other}. Rename one of them.';
const START =
  'A room starts with its background picture, such as "wall", and then an introduction, such as "Find a way out."';
const PRINTED = '"{text}" is printed as part of the message.';
const LITERAL_COLON = "For a colon inside a message, write \\: instead.";
const UNDRAWN = "is an SVG that browsers do not draw";

/** These keep a game from being played. */
export const ERRORS = {
  unopenedGame: "{reason}",
  unusableRoom: "This file cannot be used: {reason}.",
  largeRoom: "A room file may be at most {most} MB.",
  notText:
    "This is not plain text. Save the room as plain text (UTF-8), with a name that ends in .room.",
  tooMany: "A game may have at most {most} {what}.",
  emptyFile: `The file is empty. ${START}`,
  noIntroduction: `The introduction is missing. ${START}`,
  earlyThing: `This looks like a thing, where the {what} belongs. ${START}`,
  strayLine:
    '"{text}" is not a thing. An introduction or a message takes one line, and a comment starts with #.',
  unknownWord:
    '"{word}" is not a kind of thing. The letters are {letters}. A line may also start with {words}.',
  noColons: 'Put a colon between the fields, as in "{form}".',
  joinedPlace: "Put a colon between x and y.",
  missingField: 'The {field} is missing. Write this as "{form}".',
  incompleteLine: 'Write this as "{form}". {advice}',
  badCoordinate: '{axis} must be a whole number, not "{text}". {guess}',
  badSetting: 'The {field} must be {rule}, not "{text}". {instead}',
  badSpeed: 'The speed must be a number of pictures a second, up to {most}, not "{text}".',
  noThing: '"{name}" is not a thing in this {where}. {guess}',
  severalThings: 'Several rooms have a "{name}". Write "{one}" or "{other}".',
  badTarget: "The target {cause}",
  ownTarget: '"{name}" cannot be its own target.',
  farTarget:
    '"{name}" is in another room. To carry a thing there, make it an item: start its line with I.',
  itemTarget:
    '"{name}" is an item, so only another item can be used on it. Start this line with I.',
  noEffect: '"{text}" is not an effect. {guess}',
  badPhrase: "{cause} {advice}",
  strayEffect: `Is "{text}" an effect? Put commas between effects. ${LITERAL_COLON}`,
  notGivable: 'Only an item can be given. Start the line of "{name}" with I, or leave out the +.',
  showsAndHides: 'This both shows and hides "{name}".',
  twoRooms: "An action can lead to only one room.",
  unnamedRoom: 'Write the name of a room after the ">".',
  noRoom: 'There is no room "{name}". {guess} {home}',
  rivalRooms: RIVALS,

  badName:
    '"{name}" cannot name a variable or a value: it would be read as something else. Choose another.',
  secondVariable: 'There is already a variable "{name}". One var: line serves all the rooms.',
  secondValue: 'The value "{value}" is listed twice.',
  fewValues: 'A variable needs at least two values, such as "off, on" or "0..9".',
  manyValues: "A variable may have at most {most} values.",
  fallingRange: 'A range counts upwards, and starts at its lowest value. Write "{range}".',
  noVariable: '"{name}" is not a variable. {guess}',
  noValue: '"{value}" is not a value of "{name}", which has {values}. {guess}',
  badCount: 'Count by a whole number from 1 up, not by "{text}".',
  twoWrites: 'This changes "{name}" twice. A line may change a variable once.',
  badCopy: '"{from}" cannot be copied to "{name}", which has no value "{value}".',
  noCondition:
    '"{text}" is not a condition. Write one such as "power=on" or "has key", or else "always".',
  notCarriable: 'Only an item can be carried. Start the line of "{name}" with I.',
  whenAlways:
    'A when: line acts when its conditions become true, so it needs one, such as "power=on".',
  clickedScenery: '"{name}" is scenery, which lets clicks through. Make it a C, with a message.',
  badDrop: '"{text}" is not a thing. To use one on another, write "{used} on {target}".',
  notMovable:
    '"{name}" cannot be moved, so it cannot be used on anything. Start its line with D or I.',
  dragOnItem:
    '"{name}" is an item, so only another item can be used on it. Start the line of "{used}" with I.',
  busyReply:
    "A line with * is only a reply, with a message and sounds. For other effects, name both things.",
  unusedThing: "{cause} Or use it in an {word}: line.",

  guessedWord: 'No line starts with "{word}" like this. Did you mean one such as "{example}"?',
  answerLine:
    'No line starts with "{word}". Answers and the reply to them go on the question\'s own line, as in "Q: map: 300: 200: Spain: Right!"',
  badColour: 'Three colours are needed, each written like #ffc94d, and "{text}" is not one.',
  noPanel:
    '"{name}" opens no panel and no note. Remove this line, or make it a question or a lock.',
  wrongKind:
    '"{name}" is not a kind of thing that has {word}: lines. Start its line with one of these: {letters}.',
  badPuzzle: '{cause} Write it as in "{example}".',
  badSide: 'A width or a height must be a whole number from 1 to {most}, not "{text}".',
  picturedArea: '"{name}" is an area, which has no picture. Remove this line, or its area: line.',
  noCloseUp: '"{name}" has no picture for things to lie on. Add a line "{line}".',
  farCloseUp: '"{name}" is in another room. Move the line of "{inner}" to that room\'s file.',
  movingCloseUp:
    '"{name}" can be moved, so its close-up cannot hold things. To take something out of it, write "{line}".',
  doorCloseUp:
    '"{name}" leads to another room, so it cannot also open a close-up with things. Remove its ">" effect.',
  tooDeep:
    '"{name}" lies inside itself, or inside more than {most} close-ups. Remove one of the inside: lines.',
  acrossCloseUp:
    '"{used}" cannot be dragged into or out of a close-up to reach "{name}". Make it an item: start its line with I.',
  secondEnding: 'There is already an ending "{name}". Give this one another name.',
  badEndingName:
    '"{name}" cannot name an ending. Write a word with no "!", or "{usual}" for the usual ending.',
  unknownEnding:
    '"{text}" is not an effect. To win, write {effects}, or add an ending: line of that name.',
  timeEffect: 'The ending "time" comes only when time runs out. Give this one another name.',
  twoEndings: "An action can have only one ending. Remove one.",
  badShape:
    'The shape must be a ratio such as 16:9, or a size such as 1280×720 with sides from {least} to {most}, not "{text}".',
  badLanguage: 'The language must be a code such as es, fr or pt-BR, not "{text}". {guess}',
  badTime: 'The time must be a number of minutes up to {most}, such as 20, not "{text}".',
  badTimeOut:
    '"{text}" cannot follow the minutes. Write "{line}" to end the game then, or leave it out to play on.',
  badHints:
    'hints: takes a number of steps from 0 to {most}, not "{text}". A hint for one thing starts with hint:.',
} as const;

/** Errors too, but a page can stand in for a picture or a sound. */
export const GAPS = {
  noFile: 'There is no {sort} "{name}" {endings}. {guess} {home}',
  rivalFiles: RIVALS,
  unusableFile: "{path} {cause}",
  tooMuch: "With {path}, the game's pictures and sounds come to more than {most} MB.",
  wordsNotText: "This is not plain text. Save it as plain text (UTF-8).",
  wordsSlip: "This cannot be read. {cure}",
  unknownWordsVariable: '"{id}" has no variable {name}. {guess} {cure}',
  bareVariable: "Write the variable as {written}, with its braces and its $.",
  indentedMessage:
    '"{id}" is indented, which makes it a part of the message above. Start it at the margin.',
  unknownReference:
    '"{name}" is not defined. A variable starts with $, and a brace that is meant as text is written {brace}.',
  unworkableMessage:
    '"{id}" cannot be put into words: {reason}. Write it out, with no other message inside it.',
} as const;

export const WARNINGS = {
  unreadCharacter: "A character here could not be read. Type it again, and save the file as UTF-8.",
  garbled: "The letters here look garbled by an old encoding. Save the file as UTF-8.",
  oddIntroduction:
    "This looks like {what}, but line 2 is printed as the introduction. Write an introduction above it.",
  lateIntroduction:
    'This starts with "{word}", but is printed as the introduction. Write an introduction above it.',
  classicEscape:
    'As in the assignment, this activates "{name}". If that belongs to the message, put a full stop after it.',
  classicSurplus:
    'As in the assignment, "{text}" is ignored. Put commas between effects, and write \\: for a colon in a message.',
  oddWord: '"{word}" is read as {letter}, because only its first letter counts.',
  busyScenery: "Scenery does nothing, so all after y is ignored. Use C for a message.",
  changedSetting: 'The {field} "{text}" is read as {value}, because it must be {rule}. {instead}',
  splitCode:
    'A colon ends the code, so "{text}" is read as {value} and the start of the message. Write "{whole}".',
  questionAsAnswer: '"{text}" is read as the answer. The question goes on an ask: line.',
  joinedAnswers:
    '"{text}" is one answer, to be typed whole. Put | between answers, or a backslash before a sign that belongs to it.',
  quotedAnswer: 'The quotation marks round "{text}" would have to be typed. Leave them out.',
  starredChoice: 'The * in "{text}" marks nothing, and is shown. Put the right choice first.',
  numberedPieces:
    "The pieces are shuffled, and their numbers would give the answer away. Leave them out.",
  reversedGroup:
    '"{text}" is read as the name of one group. Write the name before the =, and its members after.',
  printedPicture: '"{text}" is shown as text. For a picture, the whole piece must be "{piece}".',
  faintColour: "{colour} is hard to see on {paper}. Make one lighter or the other darker.",
  splitAnswer: 'A colon ends the answer, so "{text}" is cut short. Write "{whole}".',
  secondSetting: "The game already has a {word}: line, so this one is not used. Remove one.",
  secondMusic: "This room already has music, so this line is not used. Remove one.",
  idleTimeEnding:
    'This ending is never shown, because running out of time does not end the game. Write such as "time: 20: stop".',
  secondTitle: "There is already a title, so this one is not used.",
  secondNote: '"{name}" already has its {word}: line, so this one is not used.',
  secondThing:
    'There is already a "{name}" on line {line}. Wherever the name is used, it means that one.',
  idleSpeed:
    '"{name}" has one picture, so its speed does nothing. An animation has only numbered pictures.',
  printedComment: `${PRINTED} Put a comment on a line of its own.`,
  printedTest: `${PRINTED} Conditions go before the message of an on: or when: line, and effects after it, each with commas between them.`,
  printedTarget: `${PRINTED} If it is a target, start the line with D.`,
  printedEffect: `${PRINTED} To make it an effect, put a message and a colon before it.`,
  printedField: `${PRINTED} If it is an effect, make it the last field, and write # before a comment.`,
  printedName: '"{text}" is printed as the message. Is a field missing before it?',
  oddSize: "{path} is not the size of {first}, which decides where the thing can be pressed.",
  oddView:
    '"{name}" is {size}, but the thing\'s own picture is {own}, which decides where it can be pressed.',
  missingFrame: 'There is no picture "{name}", so the animation ends before it.',
  flawedFile: "{path} {cause}",
  unnamedArea:
    'Players will see the name "{label}" under the pointer and in hints. Give it one of its own.',
  strayRoom:
    'Nothing leads here, so this room is not part of the game. Give a thing the effect ">{name}".',
  noWords:
    'There are no words in "{tag}", so the controls are in English. Run "escape-room words" with that tag, translate the file that it writes, and put it beside the rooms. These come ready: {shipped}.',
  misnamedWords:
    "{name} has an ending too many, which your system may hide. Rename it to {tag}.ftl.",
  unusedWords:
    '{name} is not used, because the game names no language. Add a line such as "language: es".',
  secondWords: "{used} is used, and {unused} is not. Remove one.",
  unknownMessage: 'There is no message "{id}". {guess} "escape-room words en" writes them all.',
  secondMessage: '"{id}" is written twice, and only this one is used. Remove one.',
} as const;

/** These only ever stand inside another. */
export const PARTS = {
  more: "{count} more problems are not shown.",
  guess: 'Did you mean "{name}"?',
  guessNumber: "Did you mean {number}?",
  rename: "Rename {file}.",
  convert: "Rename or convert {file}.",
  roomHome: "Its file must be {name}.room, beside this one.",
  fileHome: "Put it in {folder}. {path} {instead}",
  howToDrawArea: 'For a place on the background, add a line such as "{line}".',
  howToEnd: 'For that ending, write "{effect}".',
  pieceColon: "A colon ends them, unless it is written \\:.",
  lastPart: "Only the last part of a path counts.",
  pictureEndings: "(.png, .svg, .jpg, .webp and the like)",
  soundEndings: "(.{endings})",
  howToGo: 'To go to that room, write "{effect}".',
  howToWin: 'To win, write "!win".',
  commas: "Put commas between {what}.",
  howToDeclare: 'Declare it on a line such as "var: power: off, on".',
  howToChange: 'To change a variable, write such as "{set}" or "{add}".',
  howToAlways: 'With no condition, write "always".',
  howToNegate: 'For "not", write such as "power!=on" or "not has key".',
  noOr: 'There is no "or": write a line for each case.',
  literalColon: LITERAL_COLON,
  howToLeaveOut: "With no picture, leave that field empty.",
  partCount: "This needs {fewest} to {most} {part}s with | between them, and has {count}. {colon}",
  noEquals: '"{text}" needs an = with something on each side.',
  severalEquals: '"{text}" has more than one =. Is a | missing? An = that is text is written \\=.',
  manyPieces: "A panel holds at most {most} pieces.",
  secondPiece: '"{text}" is listed twice.',
  samePieces: "All the pieces are the same, so there is nothing to get wrong.",

  // These follow a file's path.
  unopened: "cannot be used: {reason}.",
  largeFile: "is larger than {most} MB.",
  notSound: "is not an MP3, Ogg, WAV or M4A sound.",
  largePicture: "is {width}×{height}. A picture may have at most {most} pixels a side.",
  tinyPicture: "is less than a pixel across. Make it larger.",
  damaged: "is damaged, or is not a picture. Save it again as PNG or JPEG.",
  rareFormat:
    "is in the format {format}, which not every browser draws. Save it again as PNG or JPEG.",
  webPage: "is not a picture. It may be a web page that shows one.",
  svgNamespace: `${UNDRAWN}. Its first tag needs {attribute}="{namespace}".`,
  svgPrefix: `${UNDRAWN}: it uses {prefix}: without declaring xmlns:{prefix}.`,
  svgMisread: `${UNDRAWN}. Save it again as UTF-8.`,
  svgSlip: `${UNDRAWN}: {complaint}. {advice}`,
  ampersand: "Write &amp; for an &.",
  svgEncoding: "is not in UTF-8, so some browsers do not draw it. Save it again as UTF-8.",
  svgLink:
    'links to "{link}", which stays blank: a picture cannot load another file. Embed it, or save the whole as PNG.',
  svgSize:
    "does not state its size, so it is drawn {width}×{height}. Give it a width and a height, or a viewBox.",
  misfit:
    'is {width}×{height}, so as a background it {outcome}. Make it {exact}, or at least {fitted} to have it fitted. Or add the line "{shape}", which fits every background.',
  cutOff: "is cut off",
  bare: "leaves a part of the room bare",
  cutOffAndBare: "is cut off and leaves a part of the room bare",

  // These cure a slip in a language's file.
  writeMessage:
    'Write a message as "close = Cerrar". Indent its further lines, and start a comment with "# ".',
  giveWords: "Write the words after the =, or remove the line.",
  closeBrace: "Braces come in pairs. One that is meant as text is written {brace}.",
  markDefault: "Put a * before exactly one of the choices, as in *[other].",
  indentWithSpaces: "Indent with spaces, not with tabs.",
  writePlaceable:
    "Write a variable as {variable}. After a ->, put each choice, such as [one], on an indented line.",
  itsVariables: "It has {names}.",
  noVariables: "It has none.",
} as const;

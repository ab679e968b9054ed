// The shipped room's layout and picture sizes, with shorter messages, and the moves that win it.
import { ROOM_FILE } from "../assignment";
import type { Step } from "./check";
import { IDLE, type Mouse, type Spot, up } from "./mouse";
import { loadRoom, play, see } from "./steps";

const ROOM = `computerCenter
Get out.
c: winner: 75: 210: Well done.
C: koala: 350: 65: Cute!
c: tapeTarget: 665: 35: A spindle.
d: tape: 490: 45: tapeTarget: It spins.: winner
c: phone: 700: 470: Look up.: tape
c: phoneNoPower: 700: 470: No power.
d: batteries: 150: 370: phoneNoPower: It lights up.: phone
C: robot: 90: 310: Batteries fall out.: batteries
C: manual: 85: 440: Mount the reel.: tapeTarget
C: chest: 590: 310: Locked.
D: key: 250: 170: chest: It opens.: phoneNoPower
`;

/** No player sees what is put right within a sixth of a second. A mouse starts at (0, 0). */
const A_MOMENT: readonly Mouse[] = Array<Mouse>(10).fill(up(0, 0));

export const START_GAME: readonly Step[] = [
  {
    pictures: {
      computerCenter: [800, 600],
      winner: [641, 226],
      koala: [112, 133],
      tapeTarget: [46, 63],
      tape: [43, 53],
      phone: [66, 115],
      phoneNoPower: [66, 115],
      batteries: [46, 47],
      robot: [64, 69],
      manual: [111, 79],
      chest: [126, 122],
      key: [55, 23],
    },
  },
  ...loadRoom(ROOM),
  see("read", [ROOM_FILE]),
  play("room", ...A_MOMENT),
];

const AT = {
  key: [275, 180],
  chest: [650, 370],
  robot: [120, 345],
  batteries: [175, 395],
  phoneNoPower: [730, 525],
  phone: [730, 525],
  manual: [140, 480],
  tape: [510, 70],
  tapeTarget: [688, 66],
} as const;

/** What to click, or what to drag and onto what. */
const MOVES: readonly (readonly [thing: keyof typeof AT, target?: keyof typeof AT])[] = [
  ["key", "chest"],
  ["robot"],
  ["batteries", "phoneNoPower"],
  ["phone"],
  ["manual"],
  ["tape", "tapeTarget"],
];

/** No hand is as quick as a frame: it rests after the press and before the release. */
function byHand(mouse: readonly Mouse[]): Mouse[] {
  const isTurn = (index: number): boolean => mouse[index]?.[2] === "up";
  return mouse.flatMap((frame, index) =>
    isTurn(index - 1) || isTurn(index + 1) ? [frame, frame] : [frame],
  );
}

/** A player can use only what can be seen, and has not won until the last move. */
export function winningMoves(drag: (from: Spot, to: Spot) => Mouse[]): Step[] {
  const moves = MOVES.flatMap(([thing, target]) => [
    see("visible", false, "winner"),
    see("visible", true, thing),
    ...(target ? [see("visible", true, target)] : []),
    play("room", ...byHand(drag(AT[thing], AT[target ?? thing])), IDLE, IDLE),
  ]);
  return [...moves, see("visible", true, "winner")];
}

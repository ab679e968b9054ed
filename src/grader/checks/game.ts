// The shipped room's layout and picture sizes, with shorter messages, and the moves that win it.
import type { Step } from "./check";
import { click, IDLE, type Mouse, type Spot } from "./mouse";
import { loadRoom, play } from "./steps";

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
D: key: 250: 170: chest: It opens.: phoneNoPower`;

/** A sixth of a second: what is put right within it, no player sees. */
const A_MOMENT: readonly Mouse[] = Array<Mouse>(10).fill(IDLE);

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
  play("room", ...A_MOMENT),
];

export function winningMoves(drag: (from: Spot, to: Spot) => Mouse[]): Step[] {
  const moves = [
    drag([275, 180], [650, 370]),
    click(120, 345),
    drag([175, 395], [730, 525]),
    click(730, 525),
    click(140, 480),
    drag([510, 70], [688, 66]),
  ];
  return moves.map((move) => play("room", ...move, IDLE, IDLE));
}

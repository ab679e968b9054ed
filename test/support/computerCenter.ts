export const AT = {
  koala: [400, 130],
  key: [275, 180],
  chest: [650, 370],
  robot: [120, 345],
  batteries: [175, 395],
  phone: [730, 525],
  manual: [140, 480],
  tape: [510, 70],
  tapeTarget: [688, 66],
};

/** Plays the six moves, and returns the page's state after each. */
export async function playSixMoves(game) {
  const moves = [
    () => game.drag(AT.key, [400, 300], AT.chest),
    () => game.click(AT.robot),
    () => game.drag(AT.batteries, AT.phone),
    () => game.click(AT.phone),
    () => game.click(AT.manual),
    () => game.drag(AT.tape, AT.tapeTarget),
  ];
  const states = [];
  for (const move of moves) {
    await move();
    states.push(await game.state());
  }
  return states;
}

export const WON_BY_THE_SIXTH = [...Array(5).fill("playing"), "won"];

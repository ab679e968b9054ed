import { speak } from "../../words/words";
import { classParts } from "../game/classParts";
import "./classroom.css";
import { Lesson } from "./Lesson";
import { Scorekeeper } from "./Scorekeeper";

classParts().openClassroom = (seat) => {
  const { endings, time, id, things, opening } = seat.game;
  const isAdventure =
    endings.length > 0 &&
    time === null &&
    id === null &&
    things.every(({ puzzle }) => puzzle === null);
  if (isAdventure && classParts().joinLms === undefined) return undefined;
  speak(seat.language);
  const clocks = { wall: () => Date.now(), steady: () => performance.now() };
  return new Lesson(seat, new Scorekeeper(clocks, opening === null));
};

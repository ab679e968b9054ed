import { speak } from "../../words/words";
import { classParts } from "../game/classParts";
import "./classroom.css";
import { Lesson } from "./Lesson";
import { Scorekeeper } from "./Scorekeeper";

classParts().openClassroom = (seat) => {
  speak(seat.language);
  const clocks = { wall: () => Date.now(), steady: () => performance.now() };
  return new Lesson(seat, new Scorekeeper(clocks, seat.game.opening === null));
};

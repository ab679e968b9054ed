import { speak } from "../../words/words";
import { classParts } from "../game/classParts";
import { findApi } from "./api";
import { Lms } from "./Lms";
import { LmsSaves } from "./LmsSaves";

classParts().joinLms = (seat, classroom) => {
  const api = findApi(window);
  if (api === null) return false;
  speak(seat.language);
  new LmsSaves(seat, classroom, new Lms(api)).start();
  return true;
};

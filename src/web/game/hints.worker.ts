import { Adviser } from "../../solver/hint";
import type { HintQuestion } from "./Hints";

self.onmessage = ({ data: { game, history } }: MessageEvent<HintQuestion>) => {
  self.postMessage(new Adviser(game).advise(history));
};

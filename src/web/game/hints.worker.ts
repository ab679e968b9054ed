import { Adviser } from "../../solver/hint";
import type { HintQuestion } from "./Hints";

/** An adviser remembers its plan, so that hints cannot go round in circles. */
let known: { readonly edition: number; readonly adviser: Adviser } | null = null;

self.onmessage = ({ data: { game, edition, history } }: MessageEvent<HintQuestion>) => {
  if (known?.edition !== edition) known = { edition, adviser: new Adviser(game) };
  self.postMessage(known.adviser.advise(history));
};

// What a line was meant as, whose first word the format does not have.
import { say, type Saying } from "../problems/problem";
import { Suggester } from "../problems/Suggester";
import { LINES, type Word, WORDS } from "./lines";

/** Words that authors try. */
const GUESSES: Readonly<Record<string, Word>> = {
  question: "ask",
  choice: "option",
  closeup: "look",
  "close-up": "look",
  countdown: "time",
  timer: "time",
  lang: "language",
  sound: "music",
  end: "ending",
  incorrect: "wrong",
};
const ANSWERS = ["answer", "answers", "correct", "right"];

export function meantLine(word: string): Saying | null {
  const lower = word.toLowerCase();
  if (ANSWERS.includes(lower)) return say("answerLine", { word });
  const near = lower.length > 4 ? new Suggester().nearest(lower, WORDS) : null;
  const meant = Object.hasOwn(GUESSES, lower)
    ? GUESSES[lower]
    : WORDS.find((each) => each === near);
  return meant && meant !== lower
    ? say("guessedWord", { word, example: LINES[meant].example })
    : null;
}

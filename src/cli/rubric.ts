import { usualRubricText } from "../term/rubric/usualRubricText";
import { writeOutput } from "./writeOutput";

export interface RubricOptions {
  readonly out: string;
  readonly force?: boolean;
}

export function rubricCommand({ out, force = false }: RubricOptions): void {
  writeOutput(out, usualRubricText(), force);
  console.log(`Wrote ${out}. Edit it, and give it to grade, starter and gradescope with --rubric.`);
}

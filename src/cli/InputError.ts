import { causeOf } from "../grader/causeOf";
import { GraderError } from "../grader/GraderError";

/** A fault in what the user gave us. It is printed as it stands, and the exit code is 1. */
export class InputError extends Error {}

/** Runs a file operation, and turns its failure into "path: cannot <verb> it: cause." */
export function tryFile<T>(verb: string, path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path}: cannot ${verb} it: ${causeOf(error)}.`);
  }
}

/** Ends a command that has failed, with a message and no stack trace. */
export function reportFailure(error: unknown): void {
  const isForeseen = error instanceof InputError || error instanceof GraderError;
  console.error(isForeseen ? error.message : `escape-room: ${causeOf(error)}`);
  process.exitCode = 1;
}

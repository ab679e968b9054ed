/** A fault in what the user gave us. It is printed as it stands, and the exit code is 1. */
export class InputError extends Error {}

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
};

/** Says in plain words why a file operation failed. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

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
  console.error(error instanceof InputError ? error.message : `escape-room: ${causeOf(error)}`);
  process.exitCode = 1;
}

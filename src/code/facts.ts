import type { Code, Span } from "./Code";
import { type Declaration, outlineOf } from "./outline";
import { parseFiles } from "./parse";

/** Something that a person who marks readability would otherwise hunt for. */
export interface Fact {
  readonly kind: "not private" | "extra member" | "no doc comment";
  /** The name of the class or member. */
  readonly span: Span;
  readonly text: string;
}

type Likeness = (theirs: Declaration, ours: Declaration) => boolean;

/** A constant of the reference's is its own convenience: the assignment asks for none. */
const couldBeRenamed: Likeness = (_, ours) => ours.kind === "field" && !ours.isConstant;

/** The ways for a student's member to be one of the assignment's, surest first. */
const LIKENESSES: readonly Likeness[] = [
  (theirs, ours) => theirs.name === ours.name && theirs.type === ours.type,
  (theirs, ours) => theirs.name === ours.name,
  (theirs, ours) => couldBeRenamed(theirs, ours) && theirs.type === ours.type,
  (theirs, ours) => couldBeRenamed(theirs, ours) && !theirs.isConstant,
];

/** The facts about `code`, in its order. `reference` is our solution in the same language. */
export function factsOf(code: Code, reference: Code): Fact[] {
  const declared = outlineOf(parseFiles(code));
  const assigned = outlineOf(parseFiles(reference));
  const counterparts = pairUp(declared, assigned);
  const assignedOwners = new Set(assigned.map(({ owner }) => owner)).add("");

  return declared.flatMap((theirs) => {
    const { access, kind, owner, span } = theirs;
    const ours = counterparts.get(theirs);
    const title = titleOf(theirs);
    const facts: Fact[] = [];
    if (ours !== undefined && isTooOpen(theirs, ours)) {
      facts.push({ kind: "not private", span, text: `${title} is ${access}, not private.` });
    }
    // An extra class is one fact, and not one for each of its members.
    if (ours === undefined && assignedOwners.has(owner)) {
      facts.push({ kind: "extra member", span, text: `${title} is an extra ${access} ${kind}.` });
    }
    if (needsDocComment(theirs) && !theirs.isDocumented) {
      facts.push({ kind: "no doc comment", span, text: `${title} has no doc comment.` });
    }
    return facts;
  });
}

/** Gives each of the assignment's members to at most one of the student's. */
function pairUp(
  declared: readonly Declaration[],
  assigned: readonly Declaration[],
): Map<Declaration, Declaration> {
  const counterparts = new Map<Declaration, Declaration>();
  const unpaired = new Set(assigned);
  for (const isLike of LIKENESSES) {
    for (const ours of unpaired) {
      const theirs = declared.find(
        (it) =>
          it.kind === ours.kind &&
          it.owner === ours.owner &&
          !counterparts.has(it) &&
          isLike(it, ours),
      );
      if (theirs === undefined) continue;
      counterparts.set(theirs, ours);
      unpaired.delete(ours);
    }
  }
  return counterparts;
}

function isTooOpen(theirs: Declaration, ours: Declaration): boolean {
  if (theirs.access === "private" || theirs.access === ours.access) return false;
  // Every field of the assignment is private, though the TypeScript starter has two protected.
  return ours.access === "private" || ours.kind === "field";
}

function needsDocComment({ kind, access }: Declaration): boolean {
  if (kind === "class") return true;
  return kind !== "field" && (access === "public" || access === "protected");
}

function titleOf({ kind, owner, name, type }: Declaration): string {
  const qualified = owner === "" || name === owner ? name : `${owner}.${name}`;
  return kind === "class" || kind === "field" ? qualified : `${qualified}(${type})`;
}

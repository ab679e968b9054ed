// Derives from src/core what the grader and the students' project need of it.
import { readFileSync } from "node:fs";
import ts from "typescript";

function edit(text, edits) {
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce((result, { start, end, to }) => result.slice(0, start) + to + result.slice(end), text);
}

const fileOf = (name) => `src/core/${name}.ts`;
const privateKeyword = (node) =>
  node?.modifiers?.find(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword);

/** The classes with `private x` turned into `#x`, so that no name of a student's can collide. */
export function standInSources(names) {
  const program = ts.createProgram(names.map(fileOf), { noLib: true, types: [] });
  const checker = program.getTypeChecker();
  return names.map((name) => {
    const file = program.getSourceFile(fileOf(name));
    const edits = [];
    (function visit(node) {
      const keyword = privateKeyword(node);
      if (keyword) edits.push({ start: keyword.getStart(), end: keyword.end, to: "" });
      if (
        ts.isIdentifier(node) &&
        privateKeyword(checker.getSymbolAtLocation(node)?.valueDeclaration)
      ) {
        edits.push({ start: node.getStart(), end: node.getStart(), to: "#" });
      }
      ts.forEachChild(node, visit);
    })(file);
    return [name, `${edit(file.text, edits)}\nexport default ${name};`];
  });
}

const STEPS = {
  Action: "steps 3 and 6",
  Thing: "step 3",
  VisibleThing: "step 4",
  ClickableThing: "step 4",
  DraggableThing: "step 5",
  DragAndDroppableThing: "step 5",
  "EscapeRoom.settings": "step 2",
  "EscapeRoom.setup": "steps 2, 3 and 6",
  "EscapeRoom.draw": "steps 2, 3 and 6",
};

/** A class with its documentation and signatures, and a TODO for each body that students write. */
export function skeletonOf(name) {
  const text = readFileSync(fileOf(name), "utf8");
  const file = ts.createSourceFile(fileOf(name), text, ts.ScriptTarget.Latest, true);
  const edits = file.statements.find(ts.isClassDeclaration).members.flatMap((member) => {
    const title = `${name}.${member.name?.getText() ?? "constructor"}`;
    const step = STEPS[title] ?? STEPS[name];
    if (!member.body || !step) return [];
    const first = member.body.statements[0].getText();
    const lines = [
      ...(first.startsWith("super(") ? [first] : []),
      `throw new Error("TODO, ${step}: write ${title}");`,
    ];
    const to = `{\n${lines.map((line) => `    ${line}\n`).join("")}  }`;
    return [{ start: member.body.getStart(), end: member.body.end, to }];
  });
  return edit(text, edits);
}

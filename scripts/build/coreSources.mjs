// Derives from src/core what the grader needs of it.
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

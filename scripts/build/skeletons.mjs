// Each class with its documentation and signatures, and a TODO for each body that students write.
import { readFileSync } from "node:fs";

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

/** A constructor or method with a body. The formatter's indentation marks where each ends. */
const MEMBER = /^( {2}(?:\w+ )*(\w+)\(.*\{\n)((?: {4}.*\n|\n)+)(?= {2}\}$)/gm;

const LANGUAGES = {
  typescript: { fileOf: (name) => `src/core/${name}.ts`, error: "Error" },
  java: {
    fileOf: (name) => `src/java/reference/${name}.java`,
    error: "UnsupportedOperationException",
  },
};

export function referenceOf(name, language) {
  return readFileSync(LANGUAGES[language].fileOf(name), "utf8");
}

export function skeletonOf(name, language) {
  const { error } = LANGUAGES[language];
  return referenceOf(name, language).replace(MEMBER, (whole, heading, member, body) => {
    const title = `${name}.${member === name ? "constructor" : member}`;
    const step = STEPS[title] ?? STEPS[name];
    if (!step) return whole;
    const [superCall = ""] = /^ *super\(.*\n/.exec(body) ?? [];
    return `${heading}${superCall}    throw new ${error}("TODO, ${step}: write ${title}");\n`;
  });
}

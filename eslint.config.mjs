import { builtinModules } from "node:module";
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

/** Which other folders of src/ each folder may import. */
const layers = {
  core: [],
  room: ["words"],
  words: [],
  rules: ["room"],
  adventure: ["core", "room", "rules", "words"],
  solver: ["room", "rules", "words"],
  maze: [],
  project: ["room"],
  export: ["room", "words"],
  grader: ["core", "room"],
  code: [],
  review: ["code"],
  term: ["room", "grader", "code", "review"],
  web: [
    "core",
    "room",
    "rules",
    "adventure",
    "solver",
    "maze",
    "project",
    "export",
    "code",
    "review",
    "words",
  ],
  cli: ["core", "room", "solver", "project", "export", "grader", "code", "review", "term", "words"],
};
const onNode = ["cli", "grader", "term"];
const inBrowser = ["web"];

const onlyIn = (own, other) => Object.keys(own).filter((name) => !(name in other));

function layerRules([layer, allowed]) {
  const closed = Object.keys(layers).filter((name) => name !== layer && !allowed.includes(name));
  const patterns = [
    {
      regex: `^(\\.\\./)+(${[...closed, "index"].join("|")})(/|$)`,
      message: `src/${layer} may import from: ${allowed.join(", ") || "no other folder"}.`,
    },
  ];
  if (layer === "rules")
    patterns.push({ regex: "/room/(?!game/)", message: "Of room, rules may import only game/." });
  const closedGlobals = [];
  if (!onNode.includes(layer)) {
    const regex = `^(node:.*|${builtinModules.join("|")})$`;
    patterns.push({ regex, message: "Only cli, grader and term touch Node." });
    closedGlobals.push(...onlyIn(globals.node, globals.browser));
  }
  if (!inBrowser.includes(layer)) {
    patterns.push({ regex: "^p5(/|$)", message: "Only web touches p5." });
    closedGlobals.push(...onlyIn(globals.browser, globals.node));
  }
  return {
    files: [`src/${layer}/**/*.ts`],
    rules: {
      "no-restricted-imports": ["error", { patterns }],
      "no-restricted-globals": ["error", ...closedGlobals],
    },
  };
}

export default [
  { ignores: ["dist/", "src/words/built/*.js"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.js"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  { files: ["scripts/bench/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/**/*.ts"],
    rules: {
      eqeqeq: "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: "TSAsExpression > TSAsExpression.expression > TSUnknownKeyword",
          message: "A cast through unknown switches the type checker off. Declare the real type.",
        },
      ],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  ...Object.entries(layers).map(layerRules),
];

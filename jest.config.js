require("./scripts/gatherWords")();

module.exports = {
  roots: ["<rootDir>/test"],
  testMatch: ["**/*.test.ts"],
  testPathIgnorePatterns: [
    // `npm run test:engines` runs these.
    "<rootDir>/test/engines/",
    // The course's files carry no licence, so their tests run only where COURSE_DIR names a copy.
    ...(process.env.COURSE_DIR ? [] : ["<rootDir>/test/course/"]),
  ],
  // Jest runs import() only once it has been turned into require().
  transform: { "\\.ts$": ["ts-jest", { tsconfig: { module: "commonjs" } }] },
  // import() must name the compiled file.
  moduleNameMapper: { "^(\\..*)\\.js$": "$1" },
  globalTeardown: "<rootDir>/test/support/warnOfSkips.ts",
  // Jest would leave a core idle, which of two is half.
  maxWorkers: Math.min(require("node:os").availableParallelism(), 8),
  // In Jest's sandbox a global is far slower to reach than a variable.
  sandboxInjectedGlobals: [
    ...["Array", "Boolean", "JSON", "Map", "Math", "Number", "Object", "RegExp", "Set", "String"],
    ...["Symbol", "WeakMap", "Int32Array", "Uint8Array", "Uint32Array"],
  ],
  testSequencer: "<rootDir>/test/support/sequencer.js",
  testTimeout: 60_000,
};

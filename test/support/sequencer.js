// Jest starts with the largest files, but the slow ones are those that start other programs.
const { basename, dirname } = require("node:path");
const { default: Sequencer } = require("@jest/test-sequencer");

const SLOW_FOLDERS = ["java", "grader", "browser", "cli"];
const isSlow = ({ path }) => Number(SLOW_FOLDERS.includes(basename(dirname(path))));

/** The slow go first, so that no core waits at the end for another. */
module.exports = class extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => isSlow(b) - isSlow(a));
  }
};

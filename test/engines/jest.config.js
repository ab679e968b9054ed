const { transform, moduleNameMapper } = require("../../jest.config");

module.exports = {
  rootDir: "../..",
  roots: ["<rootDir>/test/engines"],
  transform,
  moduleNameMapper,
  // A busy machine takes minutes over a whole game.
  testTimeout: 600_000,
  verbose: true,
};

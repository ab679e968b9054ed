const notViaThese = [
  // The assignment has Thing and Action name each other.
  "^src/core/",
  // A page imports a worker only as text, to run it as a program of its own.
  "\\.worker\\.ts$",
];

module.exports = {
  forbidden: [
    {
      name: "no-circles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { pathNot: notViaThese.join("|") } },
    },
    {
      name: "words-know-no-game",
      comment: "The rules' players, the pages and the mazes all speak through src/words.",
      severity: "error",
      from: { path: "^src/words/" },
      to: { pathNot: "^src/words/" },
    },
  ],
  // Imports of types count too.
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};

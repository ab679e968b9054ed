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
  ],
  // Imports of types count too.
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};

#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { DEFAULT_BUDGET } from "../solver/Budget";
import { reportFailure } from "./InputError";
import { readManifest } from "./packageFiles";

const WRONG_USAGE = 2;

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function moment(text: string): Date {
  const time = new Date(text);
  if (/^\d{4}-.*:.*(Z|[+-]\d\d:?\d\d)$/.test(text) && !Number.isNaN(time.getTime())) return time;
  throw new InvalidArgumentError(
    "It must be a time with its zone, such as 2030-03-07T21:59-06:00.",
  );
}

const RUBRIC = [
  "--rubric <file>",
  "your own points, deadline and checks; see the rubric command",
] as const;

/** Loads a command only when it runs, so that each starts without the others' libraries. */
function lazily<Args extends unknown[]>(
  load: () => Promise<(...args: Args) => void | Promise<void>>,
): (...args: Args) => Promise<void> {
  return async (...args) => (await load())(...args);
}

const program = new Command("escape-room")
  .description(
    "Make, check, play and share point-and-click escape rooms, and grade the assignment.",
  )
  .version(readManifest().version)
  .showHelpAfterError("Add --help for usage.")
  .exitOverride();

program
  .command("new")
  .description("start a small game to edit")
  .argument("<dir>", "a new or empty folder")
  .option("--class", "start a game for a class: questions, a time limit and a result card")
  .action(lazily(async () => (await import("./new.js")).newCommand));

program
  .command("play")
  .description("open a room in the browser")
  .argument("[room]", "a .room file, or a game's folder or zip (default: the computer center)")
  .option("-w, --watch", "reload on every save, from a server on this machine only")
  .action(lazily(async () => (await import("./play.js")).playCommand));

program
  .command("check")
  .description("prove that a game can be won, and that it cannot strand a player")
  .argument("<room>", "the .room file that the game starts in, or its folder or zip")
  .option("--json", "print the result as JSON")
  .option("--graph <file>", "draw the puzzle dependency chart as SVG")
  .option(
    "--budget <millions>",
    "steps to spend before giving up",
    positiveNumber,
    DEFAULT_BUDGET / 1e6,
  )
  .option("-f, --force", "replace the chart if it exists")
  .action(lazily(async () => (await import("./check.js")).checkCommand));

program
  .command("export")
  .description("write a game as one HTML file that plays anywhere")
  .argument("<room>", "the .room file that the game starts in, or its folder or zip")
  .option("-o, --out <file>", "the file to write", "game.html")
  .addOption(
    new Option("--scorm", "write a SCORM 1.2 zip for an LMS (default: game.zip)").implies({
      out: "game.zip",
    }),
  )
  .option("-f, --force", "replace the file if it exists")
  .action(lazily(async () => (await import("./export.js")).exportCommand));

program
  .command("words")
  .description("write every word that a player sees as one file, to translate or reword")
  .argument("<language>", "its tag, such as es, it or pt-BR")
  .option("-o, --out <file>", "the file to write (default: the tag, with .ftl)")
  .option("-f, --force", "replace the file if it exists")
  .action(lazily(async () => (await import("./words.js")).wordsCommand));

program
  .command("grade")
  .description("grade a student's seven classes")
  .argument("<submission>", "a folder or zip; with --all, a folder of them or a bulk download")
  .option(
    "-o, --out <path>",
    "results in Gradescope's format; with --all, a folder (default: grades)",
  )
  .option("--all", "grade a whole class, and write a gradebook, feedback and a report")
  .addOption(
    new Option(
      "--roster <csv>",
      "Canvas's gradebook export or Moodle's worksheet, to fill in",
    ).implies({ all: true }),
  )
  .option("--column <name>", "the roster's column for this assignment")
  .option(...RUBRIC)
  .addOption(
    new Option("--sent <time>", "when the one submission came, for the rubric's late penalty")
      .argParser(moment)
      .conflicts(["all", "roster"]),
  )
  .option("--online", "run only the online checks")
  .option("-f, --force", "replace results that exist, and with --all grade everything again")
  .hook("preAction", (command) => {
    const { column, roster } = command.opts();
    if (column !== undefined && roster === undefined)
      command.error("error: --column needs --roster");
  })
  .action(lazily(async () => (await import("./grade.js")).gradeCommand));

program
  .command("rubric")
  .description("write the usual points and rules as a file to edit")
  .option("-o, --out <file>", "the rubric to write", "rubric.yml")
  .option("-f, --force", "replace the file if it exists")
  .action(lazily(async () => (await import("./rubric.js")).rubricCommand));

program
  .command("starter")
  .description("write the project that students start from")
  .argument("<dir>", "a new or empty folder")
  .option("--java", "write it in Java, and not in TypeScript")
  .option(...RUBRIC)
  .action(lazily(async () => (await import("./starter.js")).starterCommand));

program
  .command("gradescope")
  .description("build the autograder to upload to Gradescope")
  .option("-o, --out <file>", "the zip to write", "autograder.zip")
  .option(...RUBRIC)
  .option("-f, --force", "replace the zip if it exists")
  .action(lazily(async () => (await import("./gradescope.js")).gradescopeCommand));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  else reportFailure(error);
});

#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { exportCommand } from "./export";
import { causeOf, InputError } from "./InputError";
import { readPackageText } from "./packageFiles";
import { playCommand } from "./play";

const FAULTY_INPUT = 1;
const WRONG_USAGE = 2;

const { version } = JSON.parse(readPackageText("package.json")) as { version: string };
const program = new Command("escape-room")
  .description("Play and share point-and-click escape rooms.")
  .version(version)
  .showHelpAfterError("Add --help for usage.")
  .exitOverride();

program
  .command("play")
  .description("open a room in the browser")
  .argument("[room]", "a .room file (default: the computer center)")
  .action(playCommand);

program
  .command("export")
  .description("write a game as one HTML file that plays anywhere")
  .argument("<room>", "a .room file")
  .option("-o, --out <file>", "the page to write", "game.html")
  .option("-f, --force", "replace the page if it exists")
  .action(exportCommand);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
    return;
  }
  console.error(error instanceof InputError ? error.message : `escape-room: ${causeOf(error)}`);
  process.exitCode = FAULTY_INPUT;
});

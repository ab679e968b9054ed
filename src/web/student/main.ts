// The page of the students' project: it runs their classes, not ours.
import type { EscapeRoom } from "../../core/EscapeRoom";
import type { setOutput } from "../../core/processing";
import {
  STUDENT_BUILD_GLOBAL,
  STUDENT_CODE_GLOBAL,
  type StudentBuild,
} from "../../export/studentBuild";
import { GamePage } from "../game/GamePage";
import { runGamePage } from "../game/runGamePage";
import type { P5Applet } from "../P5Applet";
import type { Stage } from "../Stage";
import { explainError } from "./explainError";
import { StudentPlaythrough } from "./StudentPlaythrough";
import { usesIn } from "./uses";

interface StudentCode {
  readonly EscapeRoom: typeof EscapeRoom;
  readonly setOutput: typeof setOutput;
}

type LoadCode = (onCaught: (error: unknown) => void) => StudentCode;

const NOT_BUILT: StudentBuild = {
  errors: ["The game is not built yet. Run npm start in this folder."],
  rooms: [],
  pictures: [],
  places: [],
};
const build = Reflect.get(window, STUDENT_BUILD_GLOBAL) as StudentBuild | undefined;
const { errors, rooms, pictures, places } = build ?? NOT_BUILT;
const files = new Map(rooms);
const uses = new Map(rooms.flatMap(([, text]) => usesIn(text)));

const page = GamePage.fill("My escape room");
const explain = (error: unknown): string[] => explainError(error, places);

function createPlaythrough(applet: P5Applet): StudentPlaythrough {
  if (errors.length > 0) throw new Error(errors.join("\n"));
  const told = new Set<string>();
  const code = (Reflect.get(window, STUDENT_CODE_GLOBAL) as LoadCode)((error) => {
    const message = `WARNING: Caught ${explain(error).slice(0, 2).join(" ")}`;
    // A catch in update() runs in every frame.
    if (!told.has(message)) page.say(message);
    told.add(message);
  });
  code.setOutput((line) => page.say(line));
  const room = new code.EscapeRoom(applet, (path) => files.get(path) ?? null);
  return new StudentPlaythrough(room, applet, uses);
}

function begin(stage: Stage, applet: P5Applet): void {
  function start(): void {
    page.log.replace([]);
    page.log.journal.begin([]);
    stage.play(() => createPlaythrough(applet));
    stage.wake();
  }
  page.addRestart(start);
  page.room.addEventListener("pointerdown", () => page.retireHowTo());
  start();
}

void runGamePage(page, pictures, begin, explain);

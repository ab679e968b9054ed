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
import { StudentPlaythrough } from "./StudentPlaythrough";
import { usesIn } from "./uses";

interface StudentCode {
  readonly EscapeRoom: typeof EscapeRoom;
  readonly setOutput: typeof setOutput;
}

const NOT_BUILT = "The game is not built yet. Run npm start in this folder.";
const build = Reflect.get(window, STUDENT_BUILD_GLOBAL) as StudentBuild | undefined;
const { errors, rooms, pictures } = build ?? { errors: [NOT_BUILT], rooms: [], pictures: [] };
const files = new Map(rooms);
const uses = new Map(rooms.flatMap(([, text]) => usesIn(text)));

const page = GamePage.fill("My escape room", []);

void runGamePage(page, pictures, (stage, applet) => {
  function start(): void {
    page.log.replace([]);
    stage.play(() => {
      if (errors.length > 0) throw new Error(errors.join("\n"));
      const code = (Reflect.get(window, STUDENT_CODE_GLOBAL) as () => StudentCode)();
      code.setOutput((line) => page.say(line));
      return new StudentPlaythrough(
        new code.EscapeRoom(applet, (path) => files.get(path) ?? null),
        applet,
        uses,
      );
    });
    stage.wake();
  }
  page.addRestart(start);
  start();
});

// The page of the students' project: it runs their classes, not ours.
import type { EscapeRoom } from "../../core/EscapeRoom";
import { println, type setOutput } from "../../core/processing";
import {
  STUDENT_BUILD_GLOBAL,
  STUDENT_CODE_GLOBAL,
  type StudentBuild,
} from "../../export/studentBuild";
import { outlineRoom } from "../../room/outline";
import { ClassicPlaythrough } from "../game/ClassicPlaythrough";
import { runGamePage } from "../game/runGamePage";

interface StudentCode {
  readonly EscapeRoom: typeof EscapeRoom;
  readonly setOutput: typeof setOutput;
}

const NOT_BUILT = "The game is not built yet. Run npm start in this folder.";
const build = Reflect.get(window, STUDENT_BUILD_GLOBAL) as StudentBuild | undefined;
const { errors, rooms, pictures } = build ?? { errors: [NOT_BUILT], rooms: [], pictures: [] };
const files = new Map(rooms);
const uses = new Map(
  rooms
    .flatMap(([, text]) => outlineRoom(text))
    .flatMap(({ name, role }) => (role === "background" ? [] : [[name, role]])),
);

/** A student's classes may animate, or take several frames to settle. */
class StudentPlaythrough extends ClassicPlaythrough {
  override isAnimating(): boolean {
    return true;
  }
}

void runGamePage({
  title: "My escape room",
  pictures,
  begin(applet) {
    if (errors.length > 0) throw new Error(errors.join("\n"));
    const code = (Reflect.get(window, STUDENT_CODE_GLOBAL) as () => StudentCode)();
    code.setOutput(println);
    const room = new code.EscapeRoom(applet, (path) => files.get(path) ?? null);
    return new StudentPlaythrough(room, applet, uses);
  },
});

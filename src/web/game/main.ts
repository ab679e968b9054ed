import { EscapeRoom } from "../../core/EscapeRoom";
import { BUNDLE_GLOBAL, type GameBundle } from "../../export/gameBundle";
import { outlineRoom } from "../../room/outline";
import { ClassicPlaythrough } from "./ClassicPlaythrough";
import { runGamePage } from "./runGamePage";

const { title, pictures, roomFile, roomText } = Reflect.get(window, BUNDLE_GLOBAL) as GameBundle;
const uses = new Map(
  outlineRoom(roomText).flatMap(({ name, role }) => (role === "background" ? [] : [[name, role]])),
);

void runGamePage({
  title,
  pictures,
  begin: (applet) =>
    new ClassicPlaythrough(new EscapeRoom(applet, () => roomText, roomFile), applet, uses),
});

import { isRoomNameTaken } from "../../project/edits/rooms";
import { button, element } from "../dom";
import { chooseFiles } from "../files";
import { addLinkedRoom } from "./addToRoom";
import { askName, faultIn } from "./askName";
import { addFiles } from "./media/addFiles";
import { ACCEPTED } from "./media/readUpload";
import type { Workbench } from "./Workbench";

/** A bare room by its name, or a room for each photo. */
export function askForRoom(bench: Workbench): void {
  const dialog = askName(
    "Add a room",
    (name) => faultIn(name, isRoomNameTaken(bench.project, name)),
    (name) => addLinkedRoom(bench, name),
  );
  const photos = button("From my photos…", "", () =>
    chooseFiles({ accept: ACCEPTED.picture, multiple: "" }, (files) => {
      dialog.close();
      void addFiles(bench, files, null, "rooms").then(bench.notify);
    }),
  );
  dialog.append(element("div", { class: "row" }, photos));
}

import { folderOf } from "../../project/layout";
import { renameRoomIn, usableName } from "../../project/naming";
import { bareName, keyOf } from "../../room/names";
import { NO_NAMES } from "../../room/text/response";
import { ask, openDialog } from "../dialog";
import { button, element } from "../dom";
import { addRoom } from "./addToRoom";
import type { Workbench } from "./Workbench";

/** Picks, adds, renames and removes rooms. */
export class RoomBar {
  private readonly chooser: HTMLSelectElement = element("select", { "aria-label": "Room" });
  private readonly startHere: HTMLButtonElement = button(
    "Start here",
    "",
    () => (this.bench.project.start = this.bench.text.room),
  );
  private readonly removal: HTMLButtonElement = button("Remove", "", () => void this.remove());
  readonly root: HTMLElement = element(
    "div",
    { class: "bar" },
    this.chooser,
    button("Add room", "", () =>
      this.askName("Add a room", null, (name) => addRoom(this.bench, name)),
    ),
    button("Rename", "", () =>
      this.askName("Rename this room", this.bench.text.room, (name) => this.rename(name)),
    ),
    this.removal,
    this.startHere,
  );
  private listed: string = "";

  constructor(private readonly bench: Workbench) {
    this.chooser.addEventListener("change", () => bench.showRoom(this.chooser.value));
  }

  show(): void {
    const { project, text } = this.bench;
    const rooms = project.rooms();
    if (this.listed !== (this.listed = rooms.join("\n")))
      this.chooser.replaceChildren(
        ...rooms.map((value) => element("option", { value }, bareName(value))),
      );
    this.chooser.value = text.room;
    this.removal.hidden = rooms.length === 1;
    if (text.room === project.start && document.activeElement === this.startHere)
      this.chooser.focus();
    this.startHere.hidden = text.room === project.start;
  }

  private askName(title: string, room: string | null, onName: (name: string) => void): void {
    const input = element("input", {
      value: bareName(room ?? ""),
      required: "",
      maxlength: "60",
      autofocus: "",
      autocapitalize: "off",
    });
    const fault = element("p", { class: "fault", role: "alert" });
    const form = element(
      "form",
      {},
      element(
        "div",
        { class: "row" },
        element("label", {}, "Name ", input),
        element("button", {}, "OK"),
      ),
      fault,
    );
    const dialog = openDialog(title, "", form);
    input.select();
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const name = input.value.normalize("NFC").trim();
      const isTaken = this.bench.project
        .rooms()
        .some((other) => other !== room && keyOf(other) === keyOf(name));
      if (isTaken) fault.textContent = "There is already a room of that name.";
      else if (usableName(name) !== name)
        fault.textContent = "Start with a letter or a digit. Spaces, - and _ may follow.";
      else {
        dialog.close();
        onName(name);
      }
    });
  }

  private rename(name: string): void {
    const { project, text } = this.bench;
    const from = text.room;
    const to = folderOf(from) + name + from.slice(from.lastIndexOf("."));
    if (to === from) return;
    const { roomPaths, names } = project.read(project.rooms().slice(1));
    text.rename(from, to);
    project.move(from, to);
    for (const room of project.rooms()) {
      const content = project.textOf(room);
      const known = names[roomPaths.indexOf(room === to ? from : room)] ?? NO_NAMES;
      const changes = renameRoomIn(content, known, from, name);
      if (changes.length > 0) text.changeIn(room, content, changes);
    }
  }

  private async remove(): Promise<void> {
    const { bench } = this;
    const { room } = bench.text;
    const answer = await ask(
      "Remove this room",
      `The text of ${bareName(room)} will be gone for good.`,
      ["Remove it", "Keep it"],
    );
    if (answer !== "Remove it") return;
    bench.project.remove(room);
    bench.text.forget(room);
    bench.showRoom(bench.project.start);
    this.chooser.focus();
  }
}

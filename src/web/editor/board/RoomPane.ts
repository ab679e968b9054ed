import { centreOf } from "../../../room/game/geometry";
import { bareName } from "../../../room/names";
import { button, element } from "../../dom";
import { addArea } from "../addToRoom";
import { askForRoom } from "../askForRoom";
import { addPicture } from "../media/choosers";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";
import { Board } from "./Board";
import { around } from "./boxes";
import { Gestures } from "./Gestures";

const HELP = "Drag across the picture to draw an area that players can press.";
const KEYS =
  "Page Up and Page Down pick a thing. Arrows move it, or with Alt resize it. Enter goes to its form.";
const FIRST_AREA = { width: 160, height: 120 };

/** The picture of one room, with the choice of room above it and the tools below. */
export class RoomPane implements Pane {
  readonly board: Board;
  readonly root: HTMLElement;
  private readonly gestures: Gestures;
  private readonly chooser: HTMLSelectElement = element("select", { "aria-label": "Room" });
  private readonly tip: HTMLElement = element("p", { class: "tip", role: "status" });
  private readonly leave = button("Leave the close-up", "", () => this.bench.showCloseUp(null));
  private readonly cancel = button("Stop pointing", "primary", () => this.bench.point(null));
  private listed: string = "";

  constructor(
    private readonly bench: Workbench,
    onOpen: () => void,
  ) {
    const board = (this.board = new Board(bench));
    board.root.ariaDescription = KEYS;
    this.gestures = new Gestures(bench, board, {
      onOpen,
      onBox: (box) => this.tell(box && `${box.x}, ${box.y} · ${box.width}×${box.height}`),
    });
    this.chooser.addEventListener("change", () => bench.showRoom(this.chooser.value));
    const ghosts = button("Show hidden", "", () => {
      ghosts.ariaPressed = String((board.showsHidden = !board.showsHidden));
      bench.refreshSoon();
    });
    ghosts.ariaPressed = "false";
    const middle = (): void =>
      addArea(bench, around(centreOf({ x: 0, y: 0, ...board.size }), FIRST_AREA, board.size));
    this.root = element(
      "div",
      { class: "room-pane" },
      element(
        "div",
        { class: "bar" },
        this.chooser,
        button("Add a room", "", () => askForRoom(bench)),
        button("Add a picture", "", () => addPicture(bench)),
        button("Add an area", "", middle),
        ghosts,
      ),
      element("div", { class: "easel" }, board.root),
      element("div", { class: "bar under" }, this.tip, this.leave, this.cancel),
    );
  }

  show(): void {
    const { project, pointing, closeUpOwner } = this.bench;
    const rooms = project.rooms();
    if (this.listed !== (this.listed = rooms.join("\n")))
      this.chooser.replaceChildren(
        ...rooms.map((value) => element("option", { value }, bareName(value))),
      );
    this.board.show();
    this.chooser.value = this.bench.room;
    this.leave.hidden = closeUpOwner === undefined;
    if (pointing && this.cancel.hidden) this.board.focus();
    this.cancel.hidden = pointing === null;
    this.root.classList.toggle("pointing", pointing !== null);
    this.tell(null);
    this.gestures.resume();
  }

  private tell(text: string | null): void {
    const usual = this.bench.pointing ? "Point at a thing, in this room or another." : HELP;
    if (this.tip.textContent !== (text ?? usual)) this.tip.textContent = text ?? usual;
  }
}

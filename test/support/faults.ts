// Single faults, each as edits of the TypeScript and of the Java reference.
// An edit is [text or pattern, replacement]. Where `java` is left out, the same edits serve both.

const fault = (of, cause, typescript, java = typescript) => ({
  of,
  cause,
  typescript: typescript.map((edit) => [of, ...edit]),
  java: java.map((edit) => [of, ...edit]),
});

const OVERLAP = /return [(\s]*other\.x <=[^;]+;/;
const corners = (a, b) =>
  ["", ` + ${b}.image.width`]
    .flatMap((dx) =>
      ["", ` + ${b}.image.height`].map((dy) => `${a}.isOver(${b}.x${dx}, ${b}.y${dy})`),
    )
    .join(" || ");

const REMOVAL = /this\.allThings = this\.allThings\.filter.*|allThings\.removeIf.*/;
const LOOP_AND_REMOVAL = /(\/\/ An action may add[^]*?\n {4}}\n)(.*)/;
const REMOVE_FIRST = [LOOP_AND_REMOVAL, "$2\n$1"];
const MOVE = /(this\.)?move\(mouseX.*/;
const LOAD = /(this\.)?loadRoom\((this\.roomFile|ROOM_FILE)\);/;
const BACKGROUND = /(if \((?:this\.)?backgroundImage !=.*)([^]*?(?:filter|removeIf).*)/;
const REMEMBER_PRESS = /(this\.)?mouseWasPressed = mousePressed/;
const NEW_PRESS = /!(this\.)?mouseWasPressed && /;
const testThings = (add) =>
  `${add}(new ClickableThing("koala", 350, 65, new Action("What a cute stuffed koala!")));`;

/** `cause` is the one check that should report the fault in full. */
export const FAULTS = {
  "names ignore case": fault(
    "Thing",
    "3.8",
    [["this.NAME === name", "this.NAME.toLowerCase() === name.toLowerCase()"]],
    [["equals", "equalsIgnoreCase"]],
  ),
  "activate() toggles": fault(
    "Thing",
    "3.9",
    [[/(activate\(\): void {\s+this.active = )true/, "$1!this.active"]],
    [[/(activate\(\) {\s+isActive = )true/, "$1!isActive"]],
  ),
  "things start inactive": fault("Thing", "3.3", [[/(ctive = )true/, "$1false"]]),

  "Action never activates": fault("Action", "6.1", [[/(this\.)?thing\.activate\(\);/, ""]]),
  "a stray line of output in act()": fault(
    "Action",
    "3.1",
    [["if (this.message", 'console.log("here"); $&']],
    [["if (message", 'System.out.println("here"); $&']],
  ),
  "a null message throws": fault(
    "Action",
    "6.1",
    [["this.message !== null", "this.message!.length >= 0"]],
    [["message != null", "!message.equals(null)"]],
  ),
  "a null message is printed": fault("Action", "3.7", [[/if \((this\.)?message !==? null\)/, ""]]),
  "an empty message is dropped": fault(
    "Action",
    "3.7",
    [["this.message !== null", "this.message"]],
    [["message != null", "$& && !message.isEmpty()"]],
  ),
  "an action activates again and again": fault("Action", "6.4", [
    [/(things\.\w+\(.*\s+)(this\.)?thing = null;/, "$1"],
  ]),
  "act() has no parameter, and adds nothing": fault("Action", "6.1", [
    [/act\(.*things.*?\)/, "act()"],
    [/things\.(push|add).*/, ""],
  ]),

  "a cross is missed": fault("VisibleThing", "4.14", [
    [OVERLAP, `return ${corners("this", "other")} || ${corners("other", "this")};`],
  ]),
  "containment is missed": fault("VisibleThing", "4.14", [
    [OVERLAP, `return ${corners("this", "other")};`],
  ]),
  "a one-pixel overlap is missed": fault("VisibleThing", "4.13", [["other.x <=", "other.x + 1 <"]]),
  "a one-pixel gap counts": fault("VisibleThing", "4.13", [["other.y <=", "other.y - 1 <="]]),
  "a point's height is measured by the width": fault("VisibleThing", "4.11", [
    ["&& y <= bottom", "&& y <= this.y + this.image.width"],
  ]),
  "the wrong folder of pictures": fault("VisibleThing", "4.2", [[/(Image\(.)images/, "$1art"]]),
  "move() sets the position": fault("VisibleThing", "4.3", [[/\+= d/g, "= d"]]),

  "sliding on clicks": fault(
    "ClickableThing",
    "4.16",
    [[REMEMBER_PRESS, "$& && this.isOver(mouseX, mouseY)"]],
    [[REMEMBER_PRESS, "$& && isOver(processing.mouseX, processing.mouseY)"]],
  ),
  "a held button clicks in every frame": fault("ClickableThing", "4.8", [[NEW_PRESS, ""]]),
  "a click anywhere counts": fault("ClickableThing", "4.9", [[/ && (this\.)?isOver.*/, ";"]]),

  "drop() never fires": fault("DraggableThing", "5.3", [[/action = (this\.)?drop\(\);/, ""]]),
  "drop() with no drag": fault("DraggableThing", "5.11", [
    [
      REMEMBER_PRESS,
      "if (action == null && !mousePressed && this.mouseWasPressed) action = this.drop(); $&",
    ],
    [/action = (this\.)?drop\(\);/, ""],
  ]),
  "sliding on starts a drag": fault("DraggableThing", "5.10", [[NEW_PRESS, ""]]),
  "the corner jumps to the pointer": fault("DraggableThing", "5.2", [
    [/(this\.)?oldMouseX = mouseX;\s+(this\.)?oldMouseY = mouseY;/, ""],
    [MOVE, "$& this.oldMouseX = mouseX; this.oldMouseY = mouseY;"],
    ["super(name, x, y);", "$& this.oldMouseX = x; this.oldMouseY = y;"],
  ]),
  "a fast mouse loses the thing": fault("DraggableThing", "5.9", [
    [MOVE, "if (this.isOver(mouseX, mouseY)) $&"],
  ]),
  "moving before drawing": fault("DraggableThing", "5.7", [
    [/super\.update\(\);([^]*)return action;/, "$1 super.update(); return action;"],
  ]),
  "draggable things are not drawn": fault("DraggableThing", "5.2", [["super.update();", ""]]),

  "the target survives": fault("DragAndDroppableThing", "5.5", [
    [/(this\.)?target\.deactivate\(\);/, ""],
  ]),
  "an inactive target counts": fault("DragAndDroppableThing", "5.13", [
    [/!(this\.)?target\.isActive\(\) \|\|/, ""],
  ]),
  "a drop anywhere counts": fault("DragAndDroppableThing", "5.6", [
    [/\|\| !(this\.)?isOver\((this\.)?target\)/, ""],
  ]),

  "the window is on its side": fault("EscapeRoom", "2.1", [["800, 600", "600, 800"]]),
  "the window is a pixel too wide": fault("EscapeRoom", "2.1", [["800, 600", "801, 600"]]),
  "the background is drawn last": fault("EscapeRoom", "2.3", [[BACKGROUND, "$2 $1"]]),
  "each thing is updated twice": fault(
    "EscapeRoom",
    "3.12",
    [["action.act(this.allThings);", "$& thing.update();"]],
    [["action.act(allThings);", "$& allThings.get(i).update();"]],
  ),
  "each thing is updated twice, and the first answer is lost": fault(
    "EscapeRoom",
    "3.6",
    [["const action = thing", "thing.update(); $&"]],
    [["Action action = all", "allThings.get(i).update(); $&"]],
  ),
  "test things are left in setup()": fault(
    "EscapeRoom",
    "3.6",
    [[LOAD, `$& ${testThings("this.allThings.push")}`]],
    [[LOAD, `$& ${testThings("allThings.add")}`]],
  ),
  "setProcessing() in every frame": fault(
    "EscapeRoom",
    "3.11",
    [["draw(): void {", "$& Thing.setProcessing(this.processing);"]],
    [["draw() {", "$& Thing.setProcessing(this);"]],
  ),
  "setProcessing() after loading": fault("EscapeRoom", "3.6", [
    [/(Thing\.setProcessing.*)([^]*?loadRoom.*)/, "$2 $1"],
  ]),
  "nothing is removed": fault("EscapeRoom", "6.2", [[REMOVAL, ""]]),
  "removing while iterating": fault(
    "EscapeRoom",
    "6.6",
    [
      [
        REMOVAL,
        "this.allThings.forEach((one, i) => one.isActive() || this.allThings.splice(i, 1));",
      ],
    ],
    [
      [
        REMOVAL,
        "for (int i = 0; i < allThings.size(); i++) if (!allThings.get(i).isActive()) allThings.remove(i);",
      ],
    ],
  ),
  "removing before updating": fault("EscapeRoom", "6.7", [REMOVE_FIRST]),
  "removing before updating, from a list that nothing else can see": fault(
    "EscapeRoom",
    "6.7",
    [REMOVE_FIRST, [/(this\.)allThings|protected allThings/g, "$1#things"]],
    [REMOVE_FIRST, [/allThings/g, "things"]],
  ),
  "inactive things are skipped, and never removed": fault(
    "EscapeRoom",
    "6.6",
    [
      [REMOVAL, ""],
      ["thing.update()", "thing.isActive() ? $& : null"],
    ],
    [
      [REMOVAL, ""],
      ["allThings.get(i).update()", "allThings.get(i).isActive() ? $& : null"],
    ],
  ),
};

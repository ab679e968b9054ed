// The checks that students see and can run themselves: 20 points.
import {
  clickCase,
  describeRoom,
  dragCase,
  dropCallCase,
  dropCase,
  extendsCase,
  overlapCase,
  pointsCase,
  roomCase,
} from "./cases";
import type { Case, Rule } from "./check";
import { click, down, drag, IDLE, up } from "./mouse";

/** A small game. No drag crosses a clickable thing, so that faults there stay ClickableThing's. */
export const WHOLE_GAME: Case = roomCase(
  [
    "c: winner: 300: 20: Well done.",
    "c: phone: 700: 470: No power.",
    "d: batteries: 150: 400: phone: It works.: winner",
    "C: robot: 90: 310: Batteries fall out.: batteries",
    "C: chest: 590: 310: Locked.",
    "D: key: 250: 170: chest: Open sesame!: phone",
  ],
  [
    ...drag([260, 180], [400, 250], [580, 300]),
    ...click(100, 320),
    ...drag([160, 410], [690, 460]),
    ...click(310, 30),
  ],
  {
    printed: ["Open sesame!", "Batteries fall out.", "It works.", "Well done."],
    drawn: ["robot at (90, 310)", "winner at (300, 20)"],
  },
);

export const ONLINE_RULES: readonly Rule[] = [
  {
    step: 2,
    of: "EscapeRoom",
    title: "the window's size",
    points: 0.5,
    sentence: "settings() asks for a window of 800 by 600.",
    cases: [
      {
        given: "a new EscapeRoom",
        lookingAt: "the calls of size() during settings()",
        run(lab) {
          lab.newRoom(() => null).settings();
          return lab.sizes;
        },
        expected: [[800, 600]],
      },
    ],
  },
  {
    step: 2,
    of: "EscapeRoom",
    title: "the background",
    points: 1,
    sentence: "draw() draws the background picture at (0, 0).",
    cases: [
      {
        given: describeRoom("computerCenter\nHello."),
        lookingAt: "what the second frame drew",
        run(lab) {
          lab.playRoom(lab.loadRoom("computerCenter\nHello."), [IDLE, IDLE]);
          return lab.drawn;
        },
        expected: ["computerCenter at (0, 0)"],
      },
    ],
  },
  {
    step: 3,
    of: "Action",
    title: "printing the message",
    points: 1,
    sentence: "An action prints its message when act() is called, and not before.",
    cases: [
      {
        given: 'new Action("Ring.")',
        lookingAt: "what had been printed before and after act([])",
        run(lab) {
          const action = new lab.classes.Action("Ring.");
          const before = [...lab.printed];
          action.act([]);
          return { before, after: lab.printed };
        },
        expected: { before: [], after: ["Ring."] },
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "its name",
    points: 1,
    sentence: "hasName() is true for the name that the thing was given, and false for another.",
    cases: [
      {
        given: 'new Thing("key")',
        lookingAt: 'hasName("key"), hasName("chest")',
        run(lab) {
          const thing = new lab.classes.Thing("key");
          return [thing.hasName("key"), thing.hasName("chest")];
        },
        expected: [true, false],
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "active and inactive",
    points: 1,
    sentence: "A thing starts active; deactivate() and activate() change what isActive() returns.",
    cases: [
      {
        given: "a new Thing",
        lookingAt: "isActive() at first, after deactivate(), and after activate()",
        run(lab) {
          const thing = new lab.classes.Thing("key");
          const atFirst = thing.isActive();
          thing.deactivate();
          const deactivated = thing.isActive();
          thing.activate();
          return [atFirst, deactivated, thing.isActive()];
        },
        expected: [true, false, true],
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "update",
    points: 0.5,
    sentence: "A plain thing's update() returns null.",
    cases: [
      {
        given: "a new Thing",
        lookingAt: "what update() returned",
        run: (lab) => new lab.classes.Thing("key").update(),
        expected: null,
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "sharing processing",
    points: 0.5,
    sentence: "The static getProcessing() returns what was given to the static setProcessing().",
    cases: [
      {
        given: "Thing.setProcessing(processing)",
        lookingAt: "whether a subclass gets the same object from getProcessing()",
        run(lab) {
          lab.classes.Thing.setProcessing(lab.processing);
          return lab.processingSeenBySubclass() === lab.processing;
        },
        expected: true,
      },
    ],
  },
  {
    step: 3,
    of: "EscapeRoom",
    title: "updating things",
    points: 1,
    sentence:
      "After the background, draw() updates every thing, and acts on an action that one returns.",
    cases: [
      roomCase(["C: koala: 350: 65: Cute!", "C: chest: 590: 310: Locked."], click(360, 75), {
        printed: ["Cute!"],
        drawn: ["koala at (350, 65)", "chest at (590, 310)"],
      }),
      {
        given: describeRoom("wall\nHello."),
        lookingAt:
          "all that was printed: the room adds nothing of its own, such as debugging output",
        run(lab) {
          lab.playRoom(lab.loadRoom("wall\nHello."), [IDLE, IDLE]);
          return lab.printed;
        },
        expected: ["Hello."],
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "inheritance",
    points: 0.5,
    sentence: "VisibleThing extends Thing, and passes its name up.",
    cases: [
      extendsCase("VisibleThing", "Thing", (lab) => lab.visible()),
      {
        given: 'new VisibleThing("koala", 1, 2)',
        lookingAt: 'hasName("koala"), isActive()',
        run(lab) {
          const thing = lab.visible("koala", 1, 2);
          return [thing.hasName("koala"), thing.isActive()];
        },
        expected: [true, true],
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "drawing",
    points: 1,
    sentence: "update() draws images/<name>.png at the thing's position, and returns null.",
    cases: [
      {
        given: 'new VisibleThing("koala", 350, 65)',
        lookingAt: "what update() returned and drew",
        run: (lab) => ({
          returned: lab.play(lab.visible("koala", 350, 65), [IDLE]),
          drawn: lab.drawn,
        }),
        expected: { returned: [null], drawn: ["koala at (350, 65)"] },
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "moving",
    points: 0.5,
    sentence: "move(dx, dy) adds dx to x and dy to y.",
    cases: [
      {
        given: "a VisibleThing at (100, 200), then move(30, -5) and move(-10, 2)",
        lookingAt: "what update() drew",
        run(lab) {
          const thing = lab.visible();
          thing.move(30, -5);
          thing.move(-10, 2);
          lab.play(thing, [IDLE]);
          return lab.drawn;
        },
        expected: ["koala at (120, 197)"],
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "a point over it",
    points: 1,
    sentence: "isOver(x, y) is true only for a point on the picture.",
    cases: [
      pointsCase(true, [130, 220], [110, 210]),
      pointsCase(false, [50, 220], [250, 220], [130, 150], [130, 300]),
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "another thing over it",
    points: 1,
    sentence: "isOver(other) is true only when the two pictures overlap.",
    cases: [
      overlapCase(true, [130, 220, 60, 40], [70, 180, 60, 40]),
      overlapCase(false, [300, 200, 60, 40], [100, 400, 60, 40]),
    ],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "inheritance",
    points: 0.5,
    sentence: "ClickableThing extends VisibleThing.",
    cases: [extendsCase("ClickableThing", "VisibleThing", (lab) => lab.clickable())],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "a click",
    points: 1,
    sentence: "update() returns the action in the frame when the button goes down on the thing.",
    cases: [clickCase(click(130, 220), [2])],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "a held button",
    points: 0.5,
    sentence: "The action is returned once for a press, however long the button is held.",
    cases: [clickCase([up(130, 220), down(130, 220), down(130, 220), down(130, 220)], [2])],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "a click beside it",
    points: 0.5,
    sentence: "A click above, below or beside the thing returns null.",
    cases: [
      clickCase([click(130, 190), click(130, 250), click(90, 220), click(170, 220)].flat(), []),
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "inheritance",
    points: 0.5,
    sentence: "DraggableThing extends VisibleThing.",
    cases: [extendsCase("DraggableThing", "VisibleThing", (lab) => lab.draggable())],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "dragging",
    points: 1,
    sentence: "From a press on the thing until the release, it moves as far as the mouse moves.",
    cases: [
      dragCase(drag([110, 210], [120, 215], [135, 222]), [125, 212]),
      dragCase(drag([400, 400], [420, 430]), [100, 200]),
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "dropping",
    points: 1,
    sentence: "When a drag ends, update() calls drop() once and returns what it returns.",
    cases: [dropCallCase(drag([110, 210], [120, 215]), [4])],
  },
  {
    step: 5,
    of: "DragAndDroppableThing",
    title: "inheritance",
    points: 0.5,
    sentence: "DragAndDroppableThing extends DraggableThing.",
    cases: [
      extendsCase("DragAndDroppableThing", "DraggableThing", (lab) => lab.droppable(lab.visible())),
    ],
  },
  {
    step: 5,
    of: "DragAndDroppableThing",
    title: "a drop on the target",
    points: 1,
    sentence:
      "Dropped on its target, it deactivates itself and the target, and returns its action.",
    cases: [dropCase(drag([110, 210], [420, 320]), "succeeds")],
  },
  {
    step: 5,
    of: "DragAndDroppableThing",
    title: "a drop elsewhere",
    points: 0.5,
    sentence: "Dropped away from its target, it changes nothing and returns null.",
    cases: [dropCase(drag([110, 210], [600, 100]), "fails")],
  },
  {
    step: 6,
    of: "Action",
    title: "activating a thing",
    points: 1,
    sentence: "act(things) activates the action's thing and adds it to the end of the list.",
    cases: [false, true].map((withMessage) => ({
      given: `an inactive phone, and new Action(${withMessage ? '"Ring.", ' : ""}phone)`,
      lookingAt: "whether the phone is active before and after act([chest]), the list, the output",
      run(lab) {
        const { Action } = lab.classes;
        const [phone, things] = [lab.inactive("phone"), [new lab.classes.Thing("chest")]];
        const action = withMessage ? new Action("Ring.", phone) : new Action(phone);
        const before = phone.isActive();
        action.act(things);
        const list = lab.namesIn(things, "chest", "phone");
        return { before, after: phone.isActive(), list, printed: lab.printed };
      },
      expected: {
        before: false,
        after: true,
        list: ["chest", "phone"],
        printed: withMessage ? ["Ring."] : [],
      },
    })),
  },
  {
    step: 6,
    of: "EscapeRoom",
    title: "removing inactive things",
    points: 0.5,
    sentence: "draw() removes things that have been deactivated.",
    cases: [
      roomCase(
        ["C: chest: 590: 310: Locked.", "D: key: 250: 170: chest: Open sesame!"],
        drag([260, 180], [610, 330]),
        { printed: ["Open sesame!"], drawn: [] },
      ),
    ],
  },
  {
    step: 6,
    of: "EscapeRoom",
    title: "a whole game",
    together: true,
    points: 1,
    sentence: "setup() loads the room file, and the game in it can be played to the end.",
    cases: [WHOLE_GAME],
  },
];

// The checks that run after the deadline: 20 points. The students' project never holds them.
import type { Thing } from "../../core/Thing";
import type { Lab } from "../sandbox/Lab";
import {
  clickCase,
  describeRoom,
  dragCase,
  dropCallCase,
  dropCase,
  overlapCase,
  pointsCase,
  roomCase,
  THE_ACTION,
} from "./cases";
import type { Case, Rule } from "./check";
import { LOADER_RULES } from "./loader";
import { click, down, drag, IDLE, up } from "./mouse";
import { WHOLE_GAME } from "./online";

const ONE_KOALA = "wall\nHello.\nC: koala: 350: 65: Cute!";
const THREE_IN_A_ROW = "wall\nHello.\nC: a: 100: 100: A\nC: b: 110: 100: B\nC: c: 300: 100: C";
const KEY_AND_CHEST = "wall\nHello.\nC: chest: 400: 300: Locked.\nD: key: 100: 200: chest: Open.";

function superUpdateCase(create: (lab: Lab) => Thing): Case {
  const frames = [...drag([130, 220]), IDLE];
  return {
    given: "a 60×40 thing at (100, 200)",
    lookingAt: "how often VisibleThing's update() ran, and how often a picture was drawn",
    run(lab) {
      const updates = lab.watch(lab.classes.VisibleThing.prototype, "update");
      lab.play(create(lab), frames);
      return { updates: updates.length, pictures: lab.picturesDrawn };
    },
    expected: { updates: frames.length, pictures: frames.length },
  };
}

export const OFFLINE_RULES: readonly Rule[] = [
  {
    step: 2,
    of: "EscapeRoom",
    title: "loading and drawing",
    points: 0.5,
    sentence: "setup() loads the pictures once; every draw() starts by drawing the background.",
    cases: [
      {
        given: describeRoom(ONE_KOALA),
        lookingAt:
          "whether setup() loaded the background, all that was loaded, what each frame drew",
        run(lab) {
          const room = lab.loadRoom(ONE_KOALA);
          const hasBackground = lab.loaded.includes("images/wall.png");
          const drawn = [IDLE, IDLE, IDLE].map((mouse) => lab.playRoom(room, [mouse]));
          return { hasBackground, loaded: [...lab.loaded].sort(), drawn };
        },
        expected: {
          hasBackground: true,
          loaded: ["images/koala.png", "images/wall.png"],
          drawn: Array(3).fill(["wall at (0, 0)", "koala at (350, 65)"]),
        },
      },
    ],
  },
  {
    step: 3,
    of: "Action",
    title: "every message, every time",
    points: 0.5,
    sentence: "act() prints a message exactly as given each time, unless the message is null.",
    cases: [
      {
        given: 'actions with the messages " Ring. ", null and "", which act in that order, twice',
        lookingAt: "what was printed, and the length of the list they were given",
        run(lab) {
          const things: Thing[] = [];
          const actions = [" Ring. ", null, ""].map((message) => new lab.classes.Action(message));
          for (const action of [...actions, ...actions]) action.act(things);
          return { printed: lab.printed, length: things.length };
        },
        expected: { printed: [" Ring. ", "", " Ring. ", ""], length: 0 },
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "exact names",
    points: 0.5,
    sentence: "hasName() is true only for exactly the thing's own name, active or not.",
    cases: [
      {
        given: 'new Thing("tapeDrive"), deactivated, and then new Thing("koala")',
        lookingAt:
          'hasName of "tapeDrive", "tapedrive", "tape", "tapeDrive2", " tapeDrive", "", "koala"',
        run(lab) {
          const thing = lab.inactive("tapeDrive");
          new lab.classes.Thing("koala");
          const names = ["tapeDrive", "tapedrive", "tape", "tapeDrive2", " tapeDrive", "", "koala"];
          return names.map((name) => thing.hasName(name));
        },
        expected: [true, false, false, false, false, false, false],
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "its own state",
    points: 0.5,
    sentence: "activate() and deactivate() set the state of one thing, whatever it was before.",
    cases: [
      {
        given:
          "two new Things; activate() is called on the first, deactivate() twice on the second",
        lookingAt: "isActive() of each, after an update()",
        run(lab) {
          const [first, second] = [new lab.classes.Thing("a"), new lab.classes.Thing("b")];
          first.activate();
          second.deactivate();
          second.deactivate();
          first.update();
          second.update();
          return [first.isActive(), second.isActive()];
        },
        expected: [true, false],
      },
    ],
  },
  {
    step: 3,
    of: "Thing",
    title: "one processing for all",
    points: 0.5,
    sentence: "All things share one processing: the one last given to setProcessing().",
    cases: [
      {
        given: "setProcessing(other), setProcessing(processing), and then a new Thing",
        lookingAt: "whether getProcessing() returns processing",
        run(lab) {
          lab.classes.Thing.setProcessing({ ...lab.processing });
          lab.classes.Thing.setProcessing(lab.processing);
          new lab.classes.Thing("key");
          return lab.processingSeenBySubclass() === lab.processing;
        },
        expected: true,
      },
    ],
  },
  {
    step: 3,
    of: "EscapeRoom",
    title: "connecting things",
    points: 0.5,
    sentence: "setup() begins by calling Thing.setProcessing(), once.",
    cases: [
      {
        given: describeRoom(ONE_KOALA),
        lookingAt: "how often setProcessing() was called during setup(), and during two frames",
        run(lab) {
          const room = lab.newRoom(() => ONE_KOALA);
          room.settings();
          const calls = lab.watch(lab.classes.Thing, "setProcessing");
          room.setup();
          const inSetup = calls.length;
          lab.playRoom(room, [IDLE, IDLE]);
          return { inSetup, inFrames: calls.length - inSetup };
        },
        expected: { inSetup: 1, inFrames: 0 },
      },
    ],
  },
  {
    step: 3,
    of: "EscapeRoom",
    title: "every action",
    points: 1,
    sentence:
      "draw() updates each thing once, in order, and acts on every action that is returned.",
    cases: [
      {
        given: describeRoom(THREE_IN_A_ROW),
        lookingAt: "what the frame of the press drew, and the messages that were printed",
        run(lab) {
          const room = lab.loadRoom(THREE_IN_A_ROW);
          const drawn = lab.playRoom(room, [up(130, 120), down(130, 120)]);
          lab.playRoom(room, [IDLE]);
          return { drawn, printed: lab.messages() };
        },
        expected: {
          drawn: ["wall at (0, 0)", "a at (100, 100)", "b at (110, 100)", "c at (300, 100)"],
          printed: ["Hello.", "A", "B"],
        },
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "its own picture",
    points: 0.5,
    sentence: "Each thing loads its own picture once, and draws it once in every update().",
    cases: [
      {
        given: "VisibleThings named tapeDrive and key, each updated twice",
        lookingAt:
          "what was loaded, what the last frame drew, and how many pictures were drawn in all",
        run(lab) {
          const things = [lab.visible("tapeDrive", -5, 0), lab.visible("key", 3, 4)];
          lab.playAll(things, [IDLE, IDLE]);
          return { loaded: lab.loaded, drawn: lab.drawn, pictures: lab.picturesDrawn };
        },
        expected: {
          loaded: ["images/tapeDrive.png", "images/key.png"],
          drawn: ["tapeDrive at (-5, 0)", "key at (3, 4)"],
          pictures: 4,
        },
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "points near the edges",
    points: 1,
    sentence: "isOver(x, y) uses the picture's own width and height, to the pixel.",
    cases: [
      pointsCase(true, [101, 201], [159, 201], [101, 239], [159, 239]),
      pointsCase(false, [99, 220], [161, 220], [130, 199], [130, 241], [0, 0]),
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "after a move",
    points: 0.5,
    sentence: "Both kinds of isOver() use the position that the thing has now, wherever that is.",
    cases: [
      {
        given:
          "a 60×40 VisibleThing at (100, 200), then move(-120, -220); another stays at (100, 200)",
        lookingAt: "isOver(130, 220), isOver(-10, -10), isOver(0, 0), isOver(the other)",
        run(lab) {
          const [thing, other] = [lab.visible(), lab.visible()];
          thing.move(-120, -220);
          return [
            thing.isOver(130, 220),
            thing.isOver(-10, -10),
            thing.isOver(0, 0),
            thing.isOver(other),
          ];
        },
        expected: [false, true, true, false],
      },
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "overlap by a pixel",
    points: 1,
    sentence: "Pictures that share one pixel overlap; pictures with one pixel between them do not.",
    cases: [
      overlapCase(
        true,
        [159, 239, 20, 10],
        [81, 191, 20, 10],
        [159, 191, 20, 10],
        [81, 239, 20, 10],
      ),
      overlapCase(
        false,
        [161, 210, 20, 10],
        [79, 210, 20, 10],
        [120, 241, 20, 10],
        [120, 189, 20, 10],
      ),
    ],
  },
  {
    step: 4,
    of: "VisibleThing",
    title: "overlap without corners",
    points: 1,
    sentence: "Pictures overlap when one lies inside the other, or crosses it like a plus sign.",
    cases: [
      overlapCase(
        true,
        [120, 210, 10, 10],
        [105, 100, 10, 400],
        [0, 205, 500, 5],
        [100, 200, 60, 40],
      ),
    ],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "building on VisibleThing",
    points: 0.5,
    sentence: "update() has VisibleThing's update() do the drawing, in every frame.",
    cases: [superUpdateCase((lab) => lab.clickable())],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "a press that began elsewhere",
    points: 1,
    sentence:
      "A click needs the button to go down on the thing: sliding on while it is held is none.",
    cases: [
      clickCase(drag([20, 20], [130, 220], [131, 220]), []),
      clickCase(drag([130, 220], [20, 20], [130, 220]), [2]),
    ],
  },
  {
    step: 4,
    of: "ClickableThing",
    title: "click after click",
    points: 0.5,
    sentence: "Every new press on a thing returns its action; acting on it is left to the room.",
    cases: [
      clickCase(
        [up(130, 220), down(130, 220), IDLE, down(130, 220), up(130, 220), down(130, 220)],
        [2, 4, 6],
      ),
      {
        given: "two 60×40 ClickableThings at (100, 200), which are both given each frame",
        lookingAt:
          "what each returned in the last frame, what was printed, and whether the first is active",
        run(lab) {
          const things = [lab.clickable(), lab.clickable()];
          const returned = lab.playAll(things, [up(130, 220), down(130, 220)]);
          return { returned, printed: lab.messages(), active: things[0]?.isActive() };
        },
        expected: { returned: [THE_ACTION, THE_ACTION], printed: [], active: true },
      },
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "building on VisibleThing",
    points: 0.5,
    sentence: "update() first has VisibleThing's update() do the drawing, and moves afterwards.",
    cases: [
      superUpdateCase((lab) => lab.draggable()),
      {
        given: "a 60×40 DraggableThing at (100, 200)",
        lookingAt: "what the last two frames drew",
        run(lab) {
          const key = lab.draggable();
          lab.play(key, [up(110, 210), down(110, 210), down(120, 215)]);
          const whileMoving = lab.drawn;
          lab.play(key, [down(120, 215)]);
          return [...whileMoving, ...lab.drawn];
        },
        expected: ["key at (100, 200)", "key at (110, 205)"],
      },
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "drag after drag",
    points: 1,
    sentence:
      "A thing moves by the mouse's own movement, wherever it is held, and only while it is.",
    cases: [
      dragCase(
        [
          ...drag([155, 235], [150, 233]),
          up(300, 300),
          ...drag([100, 203], [90, 208]),
          ...drag([500, 500], [510, 510]),
        ],
        [85, 203],
      ),
      {
        given:
          "60×40 DraggableThings at (100, 200) and (300, 200), which are both given each frame",
        lookingAt: "where each was drawn last",
        run(lab) {
          lab.playAll(
            [lab.draggable(), lab.draggable(300)],
            [...drag([310, 210], [320, 215]), IDLE],
          );
          return lab.drawn;
        },
        expected: ["key at (100, 200)", "key at (310, 205)"],
      },
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "a fast mouse",
    points: 0.5,
    sentence: "A drag goes on until the release, even when the mouse outruns the thing.",
    cases: [
      dragCase(drag([110, 210], [700, 500], [700, 500], [0, 0], [5, 5]), [-5, -5]),
      dropCallCase(drag([110, 210], [700, 500], [20, 30]), [5]),
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "a press that began elsewhere",
    points: 0.5,
    sentence:
      "A drag needs the button to go down on the thing: sliding on while it is held is none.",
    cases: [dragCase(drag([20, 20], [130, 220], [135, 225], [140, 230]), [100, 200])],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "no drop without a drag",
    points: 1,
    sentence: "drop() is called only when a drag of this thing ends.",
    cases: [
      dropCallCase(
        [up(130, 220), ...click(400, 400), up(130, 220), ...drag([20, 20], [130, 220])],
        [],
      ),
    ],
  },
  {
    step: 5,
    of: "DraggableThing",
    title: "one drop for each drag",
    points: 0.5,
    sentence:
      "Each drag ends in one drop(), even without movement; DraggableThing's own returns null.",
    cases: [
      dropCallCase([...click(130, 220), IDLE, ...drag([130, 220], [135, 225]), IDLE], [3, 8]),
      {
        given: "a 60×40 DraggableThing at (100, 200)",
        lookingAt: "what update() returned in each frame, and whether the thing is still active",
        run(lab) {
          const key = lab.draggable();
          return { returned: lab.play(key, drag([130, 220], [135, 225])), active: key.isActive() };
        },
        expected: { returned: [null, null, null, null], active: true },
      },
    ],
  },
  {
    step: 5,
    of: "DragAndDroppableThing",
    title: "an inactive target",
    points: 1,
    sentence: "Dropped on a target that is not active, it changes nothing and returns null.",
    cases: [dropCase(drag([110, 210], [420, 320]), "fails", "inactive")],
  },
  {
    step: 5,
    of: "DragAndDroppableThing",
    title: "what counts as a drop",
    points: 0.5,
    sentence: "drop() decides, by whether the two pictures overlap when the drag ends.",
    cases: [
      dropCase(drag([102, 202], [347, 267]), "succeeds"),
      dropCase(drag([110, 210], [420, 320], [420, 320], [600, 100]), "fails"),
      {
        given:
          "a key at (100, 200), and its target at (400, 300), which is then moved under the key",
        lookingAt: "whether drop() returns the action, before and after the move",
        run(lab) {
          const chest = lab.visible("chest", 400, 300);
          const key = lab.droppable(chest);
          const before = key["drop"]();
          chest.move(-290, -90);
          return [before, key["drop"]()].map((result) => lab.describe(result));
        },
        expected: [null, THE_ACTION],
      },
    ],
  },
  {
    step: 6,
    of: "Action",
    title: "activating only once",
    points: 1,
    sentence: "An action activates and adds its thing only the first time, but prints every time.",
    cases: [
      {
        given:
          'new Action("Ring.", phone) acts; the phone is deactivated; it acts again on a new list',
        lookingAt: "whether the phone is active, the second list, and what was printed",
        run(lab) {
          const phone = lab.inactive("phone");
          const action = new lab.classes.Action("Ring.", phone);
          const things: Thing[] = [];
          action.act([]);
          phone.deactivate();
          action.act(things);
          return {
            active: phone.isActive(),
            list: lab.namesIn(things, "phone"),
            printed: lab.printed,
          };
        },
        expected: { active: false, list: [], printed: ["Ring.", "Ring."] },
      },
    ],
  },
  {
    step: 6,
    of: "Action",
    title: "either half may be null",
    points: 0.5,
    sentence: "An action with no message still adds its thing; one with no thing still prints.",
    cases: [
      {
        given:
          'Action(null, inactive phone), Action("Ring.", null), Action(active key), all acting',
        lookingAt: "the list, which things in it are active, and what was printed",
        run(lab) {
          const { Action, Thing } = lab.classes;
          const things: Thing[] = [];
          const actions = [
            new Action(null, lab.inactive("phone")),
            new Action("Ring.", null),
            new Action(new Thing("key")),
          ];
          for (const action of actions) action.act(things);
          const active = things.map((thing) => thing?.isActive());
          return { list: lab.namesIn(things, "phone", "key"), active, printed: lab.printed };
        },
        expected: { list: ["phone", "key"], active: [true, true], printed: ["Ring."] },
      },
    ],
  },
  {
    step: 6,
    of: "EscapeRoom",
    title: "removing all at once",
    points: 1,
    sentence:
      "One call of draw() removes every inactive thing, even several in a row, and no other.",
    cases: [
      [
        "c: a: 1: 1: A",
        "c: b: 1: 1: B",
        "c: c: 1: 1: C",
        "C: koala: 350: 65: Cute!",
        "c: d: 1: 1: D",
      ],
      ["c: a: 1: 1: A", "C: koala: 350: 65: Cute!", "c: b: 1: 1: B", "c: c: 1: 1: C"],
    ].map((things) => {
      const text = ["wall", "Hello.", ...things].join("\n");
      return {
        given: describeRoom(text),
        lookingAt: "whether the first frame drew the koala, and what the second drew",
        run(lab) {
          const room = lab.loadRoom(text);
          const koala = lab.playRoom(room, [IDLE]).includes("koala at (350, 65)");
          return { koala, second: lab.playRoom(room, [IDLE]) };
        },
        expected: { koala: true, second: ["wall at (0, 0)", "koala at (350, 65)"] },
      };
    }),
  },
  {
    step: 6,
    of: "EscapeRoom",
    title: "things that come back",
    points: 0.5,
    sentence:
      "Inactive things leave the list at the end of draw(), so one that comes back is in it once.",
    cases: [
      roomCase(
        [..."abcd"]
          .map((name) => `c: ${name}: 300: 300: Here.`)
          .concat("C: lever: 100: 100: Pull.: d"),
        [down(110, 110), ...click(310, 310)],
        { printed: ["Pull.", "Here."], drawn: ["lever at (100, 100)", "d at (300, 300)"] },
      ),
      {
        given: describeRoom(KEY_AND_CHEST),
        lookingAt:
          "the inactive things still in the list when the drop's draw() ends; the next frame",
        run(lab) {
          const room = lab.loadRoom(KEY_AND_CHEST);
          const acts = lab.watch(lab.classes.Action.prototype, "act");
          lab.playRoom(room, drag([110, 210], [420, 320]));
          // The list is known by being given to act(). If the room has since replaced it, it is done with.
          const list = Object.values(room).find((field) => field === acts[0]?.[0]) as
            Thing[] | undefined;
          const inactive = list?.filter((thing) => !thing.isActive()).length ?? 0;
          return { inactive, next: lab.playRoom(room, [IDLE]) };
        },
        expected: { inactive: 0, next: ["wall at (0, 0)"] },
      },
    ],
  },
  ...LOADER_RULES,
  {
    step: 6,
    of: "EscapeRoom",
    title: "all seven together",
    points: 0.5,
    together: true,
    sentence: "The seven classes, each of which works alone, also work with one another.",
    cases: [WHOLE_GAME],
  },
];

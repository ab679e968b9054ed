// Offline checks of the three classes that follow the mouse.
import { clickCase, dragCase, dropCallCase, goodDrop, missedDrop, ONTO_THE_CHEST } from "../cases";
import type { Case, Rule, Step } from "../check";
import { click, down, drag, IDLE, up } from "../mouse";
import {
  answers,
  BELL,
  call,
  create,
  KEY,
  KEY_AND_CHEST,
  play,
  returns,
  see,
  THE_ACTION,
  trying,
} from "../steps";

function superUpdateCase(making: readonly Step[], name: string): Case {
  const frames = [...click(130, 220), IDLE].flatMap((mouse, index) => [
    play(name, mouse),
    see("calls", index + 1, "VisibleThing.update"),
    see("drawn", [`${name} at (100, 200)`]),
  ]);
  return trying(making, { watch: "VisibleThing.update" }, frames);
}

export const MOUSE_RULES: readonly Rule[] = [
  {
    number: "4.15",
    of: "ClickableThing",
    title: "building on VisibleThing",
    points: 0.5,
    sentence: "update() has VisibleThing's update() do the drawing, in every frame.",
    cases: [superUpdateCase(BELL, "bell")],
  },
  {
    number: "4.16",
    of: "ClickableThing",
    title: "a press that began elsewhere",
    points: 1,
    sentence:
      "A click needs the button to go down on the thing: sliding on while it is held is none.",
    needs: ["4.7", "4.8", "4.9"],
    cases: [
      clickCase(drag([20, 20], [130, 220], [131, 220]), []),
      clickCase(drag([130, 220], [20, 20], [130, 220]), [2]),
    ],
  },
  {
    number: "4.17",
    of: "ClickableThing",
    title: "click after click",
    points: 0.5,
    sentence: "Every new press on a thing returns its action; acting on it is left to the room.",
    needs: ["4.7"],
    cases: [
      clickCase(
        [up(130, 220), down(130, 220), IDLE, down(130, 220), up(130, 220), down(130, 220)],
        [2, 4, 6],
      ),
      trying(
        BELL,
        create("twin", "ClickableThing", "twin", 100, 200, "$action"),
        { play: ["bell", "twin"], mouse: [up(130, 220)] },
        { play: ["bell", "twin"], mouse: [down(130, 220)], expect: [THE_ACTION, THE_ACTION] },
        see("messages", []),
        returns(true, "bell.isActive"),
      ),
    ],
  },
  {
    number: "5.7",
    of: "DraggableThing",
    title: "building on VisibleThing",
    points: 0.5,
    sentence: "update() first has VisibleThing's update() do the drawing, and moves afterwards.",
    needs: ["5.2"],
    cases: [
      superUpdateCase(KEY, "key"),
      trying(
        KEY,
        play("key", up(110, 210), down(110, 210), down(120, 215)),
        see("drawn", ["key at (100, 200)"]),
        play("key", down(120, 215)),
        see("drawn", ["key at (110, 205)"]),
      ),
    ],
  },
  {
    number: "5.8",
    of: "DraggableThing",
    title: "drag after drag",
    points: 1,
    sentence:
      "A thing moves by the mouse's own movement, wherever it is held, and only while it is.",
    needs: ["5.2"],
    cases: [
      dragCase(
        [
          ...drag([155, 235], [150, 233]),
          up(300, 300),
          ...drag([100, 203], [97, 208]),
          ...drag([500, 500], [510, 510]),
        ],
        [92, 203],
      ),
      trying(
        KEY,
        create("coin", "DraggableThing", "coin", 300, 200),
        { play: ["key", "coin"], mouse: [...drag([310, 210], [320, 215]), IDLE] },
        see("things", ["key at (100, 200)", "coin at (310, 205)"]),
      ),
    ],
  },
  {
    number: "5.9",
    of: "DraggableThing",
    title: "a fast mouse",
    points: 0.5,
    sentence: "A drag goes on until the release, even when the mouse outruns the thing.",
    needs: ["5.2", "5.3"],
    cases: [
      dragCase(drag([110, 210], [700, 500], [700, 500], [0, 0], [5, 5]), [-5, -5]),
      dropCallCase(drag([110, 210], [700, 500], [20, 30]), [5]),
    ],
  },
  {
    number: "5.10",
    of: "DraggableThing",
    title: "a press that began elsewhere",
    points: 0.5,
    sentence:
      "A drag needs the button to go down on the thing: sliding on while it is held is none.",
    needs: ["5.2"],
    cases: [
      dragCase(drag([20, 20], [130, 220], [135, 225], [140, 230]), [100, 200]),
      dragCase(drag([130, 220], [135, 225], [140, 230]), [110, 210]),
    ],
  },
  {
    number: "5.11",
    of: "DraggableThing",
    title: "no drop without a drag",
    points: 1,
    sentence: "drop() is called only when a drag of this thing ends.",
    needs: ["5.3", "5.10"],
    cases: [
      dropCallCase(
        [up(130, 220), ...click(400, 400), up(130, 220), ...drag([20, 20], [130, 220])],
        [],
      ),
      dropCallCase(drag([130, 220], [135, 225]), [4]),
    ],
  },
  {
    number: "5.12",
    of: "DraggableThing",
    title: "one drop for each drag",
    points: 0.5,
    sentence:
      "Each drag ends in one drop(), even without movement; DraggableThing's own returns null.",
    needs: ["5.2", "5.3"],
    cases: [
      dropCallCase([...click(130, 220), IDLE, ...drag([130, 220], [135, 225]), IDLE], [3, 8]),
      trying(KEY, answers("key", drag([130, 220], [135, 225]), []), returns(true, "key.isActive")),
    ],
  },
  {
    number: "5.13",
    of: "DragAndDroppableThing",
    title: "an inactive target",
    points: 1,
    sentence: "Dropped on a target that is not active, it changes nothing and returns null.",
    needs: ["5.5", "5.6"],
    cases: [
      trying(
        KEY_AND_CHEST,
        call("chest.deactivate"),
        missedDrop(ONTO_THE_CHEST, false),
        call("chest.activate"),
        goodDrop(drag([180, 225], [185, 225])),
      ),
    ],
  },
  {
    number: "5.14",
    of: "DragAndDroppableThing",
    title: "what counts as a drop",
    points: 0.5,
    sentence: "drop() decides, by whether the two pictures overlap when the drag ends.",
    needs: ["5.5", "5.6"],
    cases: [
      trying(KEY_AND_CHEST, goodDrop(drag([102, 202], [117, 177]))),
      trying(KEY_AND_CHEST, missedDrop(drag([110, 210], [190, 230], [190, 230], [600, 100]))),
      trying(
        KEY_AND_CHEST,
        returns(null, "key.drop"),
        call("chest.move", -60, 0),
        returns(THE_ACTION, "key.drop"),
      ),
    ],
  },
];

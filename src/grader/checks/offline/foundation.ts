// Offline checks of Thing and Action.
import type { Rule, Step } from "../check";
import { call, CONNECT, create, inactive, returns, see, thing, trying } from "../steps";

const act = (...names: string[]): Step[] => names.map((name) => call(`${name}.act`, "$list"));

export const FOUNDATION_RULES: readonly Rule[] = [
  {
    number: "3.7",
    of: "Action",
    title: "every message, every time",
    points: 0.5,
    sentence: "act() prints a message exactly as given each time, unless the message is null.",
    needs: ["3.1"],
    cases: [
      trying(
        create("spaced", "Action", " Ring. "),
        create("silent", "Action", null),
        create("empty", "Action", ""),
        create("list", "List"),
        act("spaced", "silent", "empty", "spaced", "silent", "empty"),
        see("messages", [" Ring. ", "", " Ring. ", ""]),
        see("contents", [], "list"),
      ),
    ],
  },
  {
    number: "3.8",
    of: "Thing",
    title: "exact names",
    points: 0.5,
    sentence: "hasName() is true only for exactly the thing's own name, active or not.",
    needs: ["3.2"],
    cases: [
      trying(
        inactive("tapeDrive"),
        thing("koala"),
        ["tapeDrive", "tapedrive", "tape", "tapeDrive2", " tapeDrive", "", "koala"].map((name) =>
          returns(name === "tapeDrive", "tapeDrive.hasName", name),
        ),
      ),
    ],
  },
  {
    number: "3.9",
    of: "Thing",
    title: "its own state",
    points: 0.5,
    sentence: "activate() and deactivate() set the state of one thing, whatever it was before.",
    needs: ["3.3"],
    cases: [
      trying(
        thing("first"),
        thing("second"),
        call("first.activate"),
        call("second.deactivate"),
        call("second.deactivate"),
        call("first.update"),
        call("second.update"),
        returns(true, "first.isActive"),
        returns(false, "second.isActive"),
      ),
    ],
  },
  {
    number: "3.10",
    of: "Thing",
    title: "one processing for all",
    points: 0.5,
    sentence: "All things share one processing: the one last given to setProcessing().",
    needs: ["3.5"],
    cases: [
      trying(
        create("other", "PApplet"),
        call("Thing.setProcessing", "$other"),
        CONNECT,
        thing("key"),
        returns("the processing", "Thing.getProcessing"),
      ),
    ],
  },
  {
    number: "6.4",
    of: "Action",
    title: "activating only once",
    points: 1,
    sentence: "An action activates and adds its thing only the first time, but prints every time.",
    needs: ["6.1", "3.7"],
    cases: [
      trying(
        inactive("phone"),
        create("action", "Action", "Ring.", "$phone"),
        create("earlier", "List"),
        call("action.act", "$earlier"),
        see("contents", ["the phone"], "earlier"),
        call("phone.deactivate"),
        create("list", "List"),
        act("action"),
        returns(false, "phone.isActive"),
        see("contents", [], "list"),
        see("messages", ["Ring.", "Ring."]),
      ),
    ],
  },
  {
    number: "6.5",
    of: "Action",
    title: "either half may be null",
    points: 0.5,
    sentence: "An action with no message still adds its thing; one with no thing still prints.",
    needs: ["6.1", "3.7"],
    cases: [
      trying(
        inactive("phone"),
        thing("key"),
        create("silent", "Action", null, "$phone"),
        create("idle", "Action", "Ring.", null),
        create("plain", "Action", "$key"),
        create("list", "List"),
        returns(false, "phone.isActive"),
        act("silent", "idle", "plain"),
        see("contents", ["the phone", "the key"], "list"),
        returns(true, "phone.isActive"),
        returns(true, "key.isActive"),
        see("messages", ["Ring."]),
      ),
    ],
  },
];

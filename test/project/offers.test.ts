import { offerAfter } from "../../src/project/offers";
import { NO_NAMES } from "../../src/room/text/response";

const vocabulary = {
  known: NO_NAMES,
  namesFor: (role, variable) =>
    ["name", "thing", "item", "picture", "room", "sound", "variable", "value"].includes(role)
      ? [{ label: role === "value" ? `<value of ${variable}>` : `<${role}>` }]
      : [],
};

// What is offered replaces all after the |.
test.each([
  ["C: |ko", ["<name>"]],
  ["C: a: 1: 2: |Hello", []],
  ["A: a: 1: 2: |c", ["cap-man 1000", "cap-man clear", "theseus 1000", "theseus clear"]],
  ["C: a: 1: 2: Hi.: |", ["<thing>", "<variable>"]],
  ["C: a: 1: 2: Hi.: b, >|", ["<room>"]],
  ["C: a: 1: 2: Hi.: +|c", ["<item>"]],
  ["C: a: 1: 2: Hi.: !|", ["win"]],
  ["on: |", ["<thing>"]],
  ["on: knife on |r", ["<thing>"]],
  ["on: a: |", ["<variable>", "always", "has ", "not has "]],
  ["on: a: power=on, has |", ["<item>"]],
  ["when: dial >= |", ["<value of dial>"]],
  ["when: dial=1: : power=|n", ["<value of power>", "<variable>", "next", "previous"]],
  ["view: a: always: |", ["<picture>"]],
])("after %j", (marked, labels) => {
  const { from, names } = offerAfter(marked.replace("|", ""), false, vocabulary);
  expect([from, names.map(({ label }) => label).sort()]).toEqual([marked.indexOf("|"), labels]);
});

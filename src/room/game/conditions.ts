// Every kind of condition: how it is written, what the editor says of it, and when it holds.
import { CARRIED } from "./effects";

export interface ConditionKind {
  readonly title: string;
  /** As for an effect. The first operand is what it looks at. */
  readonly form: string;
  readonly example: string;
  readonly summary: string;
  /** `value` is the first operand's value or place. Without this, it always holds. */
  readonly holds?: (value: number, second: number) => boolean;
}

export const CONDITIONS = {
  always: {
    title: "Always",
    form: "always",
    example: "always",
    summary: "Stands in for no condition.",
  },
  is: {
    title: "A variable is",
    form: "{variable}={value}",
    example: "power=on",
    summary: "The variable has this value.",
    holds: (value, other) => value === other,
  },
  isNot: {
    title: "A variable is not",
    form: "{variable}!={value}",
    example: "dial!=7",
    summary: "It has any other.",
    holds: (value, other) => value !== other,
  },
  below: {
    title: "A variable is below",
    form: "{variable}<{value}",
    example: "coins<3",
    summary: "It has a value that is listed before this one.",
    holds: (value, other) => value < other,
  },
  above: {
    title: "A variable is above",
    form: "{variable}>{value}",
    example: "coins>3",
    summary: "It has one that is listed after.",
    holds: (value, other) => value > other,
  },
  atMost: {
    title: "A variable is at most",
    form: "{variable}<={value}",
    example: "coins<=3",
    summary: "It has this value, or an earlier one.",
    holds: (value, other) => value <= other,
  },
  atLeast: {
    title: "A variable is at least",
    form: "{variable}>={value}",
    example: "coins>=3",
    summary: "It has this value, or a later one.",
    holds: (value, other) => value >= other,
  },
  has: {
    title: "The player has",
    form: "has {item}",
    example: "has pass",
    summary: "The item is in the inventory.",
    holds: (place) => place === CARRIED,
  },
  lacks: {
    title: "The player lacks",
    form: "not has {item}",
    example: "not has pass",
    summary: "It is not.",
    holds: (place) => place !== CARRIED,
  },
} as const satisfies Record<string, ConditionKind>;

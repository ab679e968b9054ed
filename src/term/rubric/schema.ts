// The shape of a rubric file. Each message finishes the sentence "<where> ...".
import { IANAZone } from "luxon";
import { z } from "zod";
import { CLASS_NAMES, ENDINGS, GAME, type Language } from "../../grader/assignment";
import { HELPERS, type Sight, type Step, type Value } from "../../grader/checks/check";
import { VISIBILITIES } from "../../grader/report/terms";
import { SIGHTS } from "../../grader/trial/sights";
import { wordingOf } from "../../room/problems/problem";
import { Suggester } from "../../room/problems/Suggester";

function settings<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const known = Object.keys(shape);
  return z.strictObject(shape, {
    error(issue) {
      if (issue.code !== "unrecognized_keys")
        return `must hold settings, such as "${known[0]}: ..."`;
      const guess = new Suggester().guess(issue.keys[0] ?? "", known);
      return `is not known. ${guess ? wordingOf(guess) : `The settings here are ${known.join(", ")}.`}`;
    },
  });
}

function oneOf<const Word extends string>(words: readonly Word[]): z.ZodType<Word> {
  return z.enum(words, `must be one of ${words.join(", ")}`);
}

function numberUpTo(most: number): z.ZodNumber {
  const range = `must be a number from 0 to ${most}, with a point and no comma or sign`;
  return z.number(range).min(0, range).max(most, range);
}

const listOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  z.array(item, "must be a list");
const someOf = <Item extends z.ZodType>(item: Item): z.ZodArray<Item> =>
  listOf(item).min(1, "must not be empty");

const text = z.string("must be text").trim().min(1, "must not be empty");
const points = numberUpTo(1000);
const whole = z.int32("must be a whole number");
const checkNumber = text.regex(/^\d{1,3}\.\d{1,3}$/, "must be a step and a count, such as 4.20");
const objectName = text.regex(/^[a-z]\w*$/, "must be a word that starts with a small letter");
const method = text.regex(/^\w+\.\w+$/, "must be an owner and a method, such as key.isActive");

const argument = z.union(
  [z.string(), z.number(), z.boolean(), z.null()],
  "must be text, a number, true, false or null",
);
const value: z.ZodType<Value> = z.lazy(() =>
  z.union([argument, z.array(value)], "must be text, a number, true, false, null or a list"),
);
const args = listOf(argument).optional();
const frame = z.tuple([whole, whole, oneOf(["up", "down"])], "must be [x, y, up] or [x, y, down]");
const size = z.tuple([whole, whole], "must be [width, height]");

const STEPS: Readonly<Record<string, z.ZodType<Step>>> = {
  pictures: settings({ pictures: z.record(z.string(), size, "must give each picture's size") }),
  room: settings({ room: z.string("must be text or null").nullable() }),
  create: settings({ create: objectName, class: oneOf([...CLASS_NAMES, ...HELPERS]), args }),
  call: settings({ call: method, args, expect: value.optional() }),
  play: settings({ play: someOf(objectName), mouse: someOf(frame), expect: value.optional() }),
  watch: settings({ watch: method, keep: objectName.optional() }),
  observe: settings({
    observe: oneOf(Object.keys(SIGHTS) as Sight[]),
    of: text.optional(),
    expect: value,
  }),
};

/** A union would report the faults of all seven kinds. */
const step = z.unknown().transform((given, context): Step => {
  const kind = Object.keys(given ?? {}).find((key) => Object.hasOwn(STEPS, key));
  const result = STEPS[kind ?? ""]?.safeParse(given);
  if (result?.success) return result.data;
  for (const issue of result?.error.issues ?? []) context.addIssue({ ...issue });
  if (!result) context.addIssue(`must have one of ${Object.keys(STEPS).join(", ")}`);
  return z.NEVER;
});

const ownCase = settings({
  steps: someOf(step).refine(
    (steps) => steps.length === 0 || steps.some((one) => "expect" in one),
    'must "expect" something',
  ),
  only: oneOf(Object.keys(ENDINGS) as Language[]).optional(),
});

const ownCheck = settings({
  number: checkNumber,
  of: oneOf([...CLASS_NAMES, GAME] as const),
  half: oneOf(["online", "offline"]).default("offline"),
  title: text,
  points,
  sentence: text,
  needs: listOf(checkNumber).optional(),
  cases: someOf(ownCase),
});

const criterion = settings({
  title: text.regex(/^[^|\n]*$/, "must be one line with no |"),
  points,
  asks: text.default(""),
});

export const RUBRIC_FILE = settings({
  version: z.number(),
  timeZone: text
    .refine((name) => IANAZone.isValidZone(name), "must be a zone such as America/Chicago or UTC")
    .nullish(),
  deadline: z.string("must be a date and time, such as 2030-03-07 21:59").nullish(),
  latePenalty: settings({
    percentPerDay: numberUpTo(100).optional(),
    atMost: numberUpTo(100).optional(),
    graceMinutes: numberUpTo(100_000).optional(),
  }).nullish(),
  offlineShown: oneOf(VISIBILITIES).nullish(),
  points: z
    .record(
      z.string(),
      z.union([points, z.literal("drop")], 'must be a number such as 0.5, or "drop"'),
      "must give a number for each check",
    )
    .nullish(),
  readability: listOf(criterion).nullish(),
  ownChecks: listOf(ownCheck).nullish(),
});

export type RubricFile = z.infer<typeof RUBRIC_FILE>;

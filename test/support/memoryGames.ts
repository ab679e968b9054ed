// Small games with variables, as plain descriptions. `linesOf` writes one as rooms, and `modelOf`
// plays it as the manual says, with none of the product's code.
import fc from "fast-check";

const choice = fc.nat(999);
const condition = fc.tuple(fc.constantFrom("=", "=", "=", "!=", "<", ">", "has"), choice, choice);
const VERBS = "show show hide give go set set next next previous add subtract copy".split(" ");

/** With `verbs`, effects are only those. With `scenes`, there are close-ups and conversations. */
export function memoryGames({ rooms, things, variables, lines, verbs = null, scenes = false }) {
  const effect = fc.tuple(fc.constantFrom(...(verbs ?? VERBS)), choice, choice);
  const effects = fc.array(effect, { minLength: 1, maxLength: verbs ? 2 : 3 });
  const thing = fc.record({
    letter: fc.constantFrom(...(scenes ? "CCCIIQTT" : "CCCCDIIK")),
    hidden: fc.nat(verbs ? 1 : 3).map((n) => n === 0),
    room: fc.nat(rooms - 1),
    target: choice,
    effects: fc.array(effect, { maxLength: 2 }),
  });
  const line = fc.record({
    word: fc.constantFrom(
      ...(verbs ? ["on", "when", "when", "when"] : ["on", "on", "on", "use", "when"]),
    ),
    thing: choice,
    target: choice,
    conditions: fc.array(condition, { maxLength: 2 }),
    effects,
  });
  return fc
    .record({
      sizes: fc.array(fc.integer({ min: 2, max: 3 }), {
        minLength: variables,
        maxLength: variables,
      }),
      things: fc.array(thing, { minLength: things, maxLength: things }),
      lines: fc.array(line, { minLength: lines, maxLength: lines }),
      goal: fc.array(condition, { minLength: 1, maxLength: 2 }),
    })
    .map((raw) => resolve(raw, rooms))
    .map((game) => (scenes ? withScenes(game) : game));
}

function resolve({ sizes, things, lines, goal }, rooms) {
  const pick = (list, n) => list[n % list.length];
  const ids = [...things.keys()];
  const items = ids.filter((id) => things[id].letter === "I");
  const targetsOf = (id) =>
    ids.filter(
      (other) =>
        other !== id &&
        (things[id].letter === "I" ||
          (things[other].room === things[id].room && things[other].letter !== "I")),
    );
  const conditionsOf = (raw) =>
    raw.map(([sign, a, b]) => {
      if (sign === "has" && items.length > 0) return { sign, of: pick(items, a) };
      const of = a % sizes.length;
      const value =
        sign === "<" ? 1 + (b % (sizes[of] - 1)) : b % (sizes[of] - Number(sign === ">"));
      return { sign: sign === "has" ? "=" : sign, of, value };
    });
  const effectsOf = (raw) => {
    const bySlot = new Map();
    for (const [verb, a, b] of raw) {
      const [of, from] = [a % sizes.length, b % sizes.length];
      if (verb === "go") bySlot.set("room", { verb, of: a % rooms });
      else if (verb === "give")
        items.forEach(
          (item) => item === pick(items, a) && bySlot.set(`t${item}`, { verb, of: item }),
        );
      else if (verb === "show" || verb === "hide")
        bySlot.set(`t${pick(ids, a)}`, { verb, of: pick(ids, a) });
      else if (verb !== "copy")
        bySlot.set(of, { verb, of, value: verb === "set" ? b % sizes[of] : 1 });
      else if (of !== from && sizes[from] <= sizes[of]) bySlot.set(of, { verb, of, value: from });
    }
    return [...bySlot.values()];
  };
  const all = things.map(({ letter, hidden, room, target, effects }, id) => {
    const isUsed = "DI".includes(letter);
    return {
      letter,
      hidden,
      room,
      target: isUsed ? pick(targetsOf(id), target) : undefined,
      effects: effectsOf(effects),
    };
  });
  for (const thing of all)
    if (thing.letter === "D" && thing.target === undefined) thing.letter = "C";
  const tools = ids.filter((id) => all[id].target !== undefined);
  const rules = lines.flatMap(({ word, thing, target, conditions, effects }) => {
    const rest = { conditions: conditionsOf(conditions), effects: effectsOf(effects) };
    if (word === "when") return conditions.length > 0 ? { word, ...rest } : [];
    if (word === "on" || tools.length === 0)
      return { word: "on", thing: pick(ids, thing), ...rest };
    const tool = pick(tools, thing);
    return { word: "on", thing: tool, target: pick(targetsOf(tool), target), ...rest };
  });
  const add = (room, effects) => all.push({ letter: "C", hidden: false, room, effects }) - 1;
  for (let room = 1; room < rooms; room++) {
    add(room - 1, [{ verb: "go", of: room }]);
    if (things[room].target % 4 > 0) add(room, [{ verb: "go", of: room - 1 }]);
  }
  rules.push({
    word: "on",
    thing: add(rooms - 1, []),
    conditions: conditionsOf(goal),
    effects: [{ verb: "win" }],
  });
  return { rooms, sizes, things: all, rules };
}

/** Puts some things in close-ups, and makes options of some lines. */
function withScenes({ things, rules, ...rest }) {
  const canHold = ({ letter, effects }) =>
    letter !== "I" && !effects.some(({ verb }) => verb === "go");
  const talkers = [...things.keys()].filter((id) => things[id].letter === "T");
  return {
    ...rest,
    things: things.map((thing, id) => {
      const inside = things.findLastIndex(
        (owner, other) => other < id && owner.room === thing.room && canHold(owner),
      );
      return inside >= 0 && (id + thing.effects.length) % 2 === 0 ? { ...thing, inside } : thing;
    }),
    rules: rules.map((rule, index) =>
      rule.word === "on" && index % 3 > 0 && talkers.length > 0
        ? {
            ...rule,
            word: "option",
            thing: talkers[rule.thing % talkers.length],
            target: undefined,
          }
        : rule,
    ),
  };
}

export function linesOf({ rooms, sizes, things, rules }) {
  const effectsOf = (effects) =>
    effects.map(
      ({ verb, of, value }) =>
        ({
          show: `t${of}`,
          hide: `-t${of}`,
          give: `+t${of}`,
          go: `>r${of}`,
          win: "!win",
          set: `v${of}=${value}`,
          next: `v${of}=next`,
          previous: `v${of}=previous`,
          add: `v${of}+=1`,
          subtract: `v${of}-=1`,
          copy: `v${of}=v${value}`,
        })[verb],
    );
  const conditionsOf = (conditions) =>
    conditions
      .map(({ sign, of, value }) => (sign === "has" ? `has t${of}` : `v${of}${sign}${value}`))
      .join(", ") || "always";
  const lines = Object.fromEntries(Array.from({ length: rooms }, (_, room) => [`r${room}`, []]));
  things.forEach(({ letter, hidden, room, target, effects, inside }, id) => {
    if (inside !== undefined) lines[`r${room}`].push(`inside: t${id}: t${inside}`);
    if (things.some((thing) => thing.inside === id)) lines[`r${room}`].push(`look: t${id}: wall`);
    const setting = "KQ".includes(letter) ? ["1"] : target === undefined ? [] : [`t${target}`];
    const place = [160 * (id % 5), 160 * Math.floor(id / 5)];
    lines[`r${room}`].push(
      [
        hidden ? letter.toLowerCase() : letter,
        `t${id}`,
        ...place,
        ...setting,
        `T${id}.`,
        effectsOf(effects),
      ].join(": "),
    );
  });
  lines.r0.push(
    ...sizes.map((size, id) => `var: v${id}: 0..${size - 1}`),
    ...rules.map(({ word, thing, target, conditions, effects }, index) => {
      const subject =
        word === "when" ? [] : [`t${thing}${target === undefined ? "" : ` on t${target}`}`];
      const words = word === "option" ? [`O${index}`] : [];
      return [
        word,
        ...subject,
        conditionsOf(conditions),
        ...words,
        `L${index}.`,
        effectsOf(effects),
      ].join(": ");
    }),
  );
  return lines;
}

export function modelOf({ sizes, things, rules }) {
  const holds = (state, { conditions }) =>
    conditions.every(({ sign, of, value }) => {
      const now = state.values[of];
      return {
        has: state.places[of] === "carried",
        "=": now === value,
        "!=": now !== value,
        "<": now < value,
        ">": now > value,
      }[sign];
    });

  function apply(state, effects) {
    const old = [...state.values];
    for (const { verb, of, value } of effects) {
      if (verb === "go") [state.room, state.inside] = [of, undefined];
      else if (verb === "win") state.isWon = true;
      else if (verb === "hide") state.places[of] = "gone";
      else if (verb === "give") state.places[of] = "carried";
      else if (verb === "show") state.places[of] = state.places[of].replace("gone", "here");
      else
        state.values[of] = {
          set: value,
          next: (old[of] + 1) % sizes[of],
          previous: (old[of] + sizes[of] - 1) % sizes[of],
          add: Math.min(old[of] + 1, sizes[of] - 1),
          subtract: Math.max(old[of] - 1, 0),
          copy: old[value],
        }[verb];
    }
  }

  /** Clicks a thing, or uses it on a target. `how` is "back", or the index of an option's line. */
  function after(before, id, target, how) {
    if (how === "back")
      return before.inside === id ? { ...before, inside: things[id].inside } : before;
    const isAtHand = (each) =>
      before.places[each] === "carried" ||
      (before.places[each] === "here" &&
        things[each].room === before.room &&
        things[each].inside === before.inside);
    const { letter, effects } = things[id];
    const isHeld = letter === "I" ? before.places[id] === "carried" : letter === "D";
    if (!isAtHand(id) || (target !== undefined && !(isHeld && isAtHand(target)))) return before;
    const state = {
      ...before,
      places: [...before.places],
      values: [...before.values],
      acted: [...before.acted],
      done: [...before.done],
    };
    const line = rules.find(
      (rule) =>
        rule.word === "on" && rule.thing === id && rule.target === target && holds(before, rule),
    );
    const options = rules.filter(
      (rule) => rule.word === "option" && rule.thing === id && holds(before, rule),
    );
    if (line !== undefined) apply(state, line.effects);
    else if (options.length > 0 || how !== undefined)
      apply(state, options.includes(rules[how]) ? rules[how].effects : []);
    else if (letter === "I" && !isHeld) state.places[id] = "carried";
    else if (target === things[id].target) {
      if (target !== undefined) state.places[id] = state.places[target] = "gone";
      apply(state, state.acted[id] ? effects.filter(({ verb }) => verb === "go") : effects);
      state.acted[id] = effects.some(({ verb }) => verb !== "go");
      if (things.some(({ inside }) => inside === id)) state.inside = id;
    }
    for (let index = 0; index < rules.length; index++) {
      const rule = rules[index];
      if (rule.word !== "when" || state.done[index] || holds(before, rule) || !holds(state, rule))
        continue;
      state.done[index] = true;
      apply(state, rule.effects);
      index = -1;
    }
    return state;
  }

  const gestures = [
    ...things.flatMap(({ target }, id) => [[id], [id, target], [id, undefined, "back"]]),
    ...rules.flatMap(({ word, thing }, index) =>
      word === "option" ? [[thing, undefined, index]] : [],
    ),
    ...rules
      .filter(({ target }) => target !== undefined)
      .map(({ thing, target }) => [thing, target]),
  ];
  return {
    start: {
      room: 0,
      inside: undefined,
      isWon: false,
      places: things.map(({ hidden }) => (hidden ? "gone" : "here")),
      values: sizes.map(() => 0),
      acted: things.map(() => false),
      done: rules.map(() => false),
    },
    after,
    nextOf: (state) =>
      gestures.map((gesture) => after(state, ...gesture)).filter((next) => next !== state),
  };
}

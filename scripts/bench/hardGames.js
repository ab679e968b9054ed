// Games whose states are far too many to visit one by one. Each gives its lines; pictures are 50×50.

const range = (count) => [...Array(count).keys()];

/** `write` gets a function that adds a thing at a free place, and returns any further lines. */
function laidOut(write) {
  const things = [];
  const add = (letter, name, ...rest) => {
    const place = [(things.length % 14) * 56, Math.floor(things.length / 14) * 56];
    things.push([letter, name, ...place, ...rest].join(": "));
  };
  const others = write(add) ?? [];
  return [...things, ...others];
}

/** One door that needs Lights Out, five dials of ten and ten buttons in order, beside 20 idle switches. */
function vault({ trap = false, side = 4 } = {}) {
  return laidOut((add) => {
    const lines = [];
    const lamps = range(side * side);
    const distance = (a, b) =>
      Math.abs((a % side) - (b % side)) + Math.abs(Math.floor(a / side) - Math.floor(b / side));
    for (const lamp of lamps) {
      add("C", `lamp${lamp}`, "Stuck.");
      const flips = lamps.filter((other) => distance(lamp, other) <= 1);
      lines.push(`var: light${lamp}: on, off`);
      lines.push(`on: lamp${lamp}: always: Click.: ${flips.map((other) => `light${other}=next`)}`);
    }
    for (const dial of range(5)) {
      add("C", `knob${dial}`, "It is jammed.");
      lines.push(`var: dial${dial}: 0..9`);
      lines.push(
        `on: knob${dial}: ${trap && dial === 2 ? "jam=no" : "always"}: Tick.: dial${dial}=next`,
      );
    }
    lines.push("var: order: 0..10");
    for (const button of range(10)) {
      add("C", `button${button}`, "Done.");
      lines.push(`on: button${button}: order=${button}: Beep.: order+=1`);
      lines.push(`on: button${button}: order<10: Buzz.: order=0`);
    }
    for (const idle of range(20)) {
      add("C", `switch${idle}`, "Stuck.");
      lines.push(
        `var: idle${idle}: off, on`,
        `on: switch${idle}: always: Clack.: idle${idle}=next`,
      );
    }
    if (trap) {
      add("C", "gum", "Gum.");
      lines.push("var: jam: no, yes", "on: gum: always: It sticks.: jam=yes");
    }
    add("c", "door", "Out.", "!win");
    const code = [7, 3, 9, 1, 5].map((digit, dial) => `dial${dial}=${digit}`);
    return [
      ...lines,
      `when: ${[...lamps.map((lamp) => `light${lamp}=off`), ...code, "order=10"]}: Clunk.: door`,
    ];
  });
}

/** Each coin gives a part and gives the slot back. The parts go into a machine, one after another. */
function coins(count = 40) {
  return laidOut((add) => {
    add("C", "slot", "A slot.");
    for (const n of range(count)) {
      add("D", `coin${n}`, "slot", "Clink.", `part${n}, slot`);
      add(n === 0 ? "C" : "c", `machine${n}`, "It needs a part.");
      add("d", `part${n}`, `machine${n}`, "It fits.", n + 1 < count ? `machine${n + 1}` : "!win");
    }
  });
}

/** Any key opens any lock, and stays in it. Each lock holds a part that is needed. */
function keysAndLocks(count = 8) {
  return laidOut((add) => {
    for (const n of range(count)) {
      add("C", `lock${n}`, "Locked.");
      add("D", `key${n}`, `lock${n}`, "Open.", `part${n}`);
      add(n === 0 ? "C" : "c", `machine${n}`, "It needs a part.");
      add("d", `part${n}`, `machine${n}`, "It fits.", n + 1 < count ? `machine${n + 1}` : "!win");
    }
    return range(count).flatMap((key) =>
      range(count)
        .filter((lock) => lock !== key)
        .map(
          (lock) =>
            `on: key${key} on lock${lock}: always: Open.: -key${key}, -lock${lock}, part${lock}`,
        ),
    );
  });
}

/** The same without on: lines: a thing for each key and lock, which hides that key's others. */
function keysAsThings(count = 8) {
  return laidOut((add) => {
    for (const n of range(count)) add("C", `lock${n}`, "Locked.");
    for (const key of range(count)) {
      for (const lock of range(count)) {
        const others = range(count).flatMap((other) =>
          other === lock ? [] : `-key${key}for${other}`,
        );
        add("D", `key${key}for${lock}`, `lock${lock}`, "Open.", [`part${lock}`, ...others]);
      }
    }
    for (const n of range(count)) {
      add(n === 0 ? "C" : "c", `machine${n}`, "It needs a part.");
      add("d", `part${n}`, `machine${n}`, "It fits.", n + 1 < count ? `machine${n + 1}` : "!win");
    }
  });
}

/** Each button shows its own exit, and hides the next one's. */
function ring(count = 16) {
  return laidOut((add) => {
    for (const n of range(count))
      add("C", `button${n}`, "Click.", `exit${n}, -exit${(n + 1) % count}`);
    for (const n of range(count)) add("c", `exit${n}`, "Out.", "!win");
  });
}

/** Pairs of a key and a lock, each of which is shown by some earlier pair. All are needed. */
function tangle(count = 65) {
  let seed = 1;
  const earlier = (n) => (seed = (seed * 48271) % 0x7fffffff) % n;
  const shown = range(count).map(() => []);
  for (const n of range(count).slice(1)) {
    shown[earlier(n)].push(`key${n}`);
    shown[earlier(n)].push(`lock${n}`);
  }
  return laidOut((add) => {
    for (const n of range(count)) {
      add(n === 0 ? "C" : "c", `lock${n}`, "Locked.");
      add(n === 0 ? "D" : "d", `key${n}`, `lock${n}`, "Open.", [...shown[n], "opened+=1"]);
    }
    return [`var: opened: 0..${count}`, `when: opened=${count}: Out.: !win`];
  });
}

module.exports = { tangle, vault, coins, keysAndLocks, keysAsThings, ring };

import * as deal from "../../src/adventure/puzzles/deal";
import * as judge from "../../src/adventure/puzzles/judge";
import { isAccepted, isBlank, isSameAnswer } from "../../src/adventure/puzzles/typedAnswer";
import { seededRandom } from "../../src/maze/random";
import { play } from "../support/adventure";

const piece = (text) => ({ text, picture: null });
const row = (texts) => texts.split(" ").filter(Boolean).map(piece);
const words = (pieces) => pieces.map(({ text }) => text).join(" ");
/** From "a b c", or from ["a: x y", "b: z"]. */
function puzzle(parts, extras = "") {
  const written = Array.isArray(parts) ? parts : parts.split(" ");
  const partOf = ([own, partners = ""]) => ({ piece: piece(own), partners: row(partners) });
  return { parts: written.map((part) => partOf(part.split(":"))), extras: row(extras) };
}

describe("a typed answer", () => {
  test.each([
    ["España", " ESPANA "],
    ["fotosíntesis", "foto si\u0301ntesis"],
    ["Straße", "STRASSE"],
    ["Straße", "STRAẞE"],
    ["Οδυσσεύς", "ΟΔΥΣΣΕΥΣ"],
    ["Οδυσσεύς", "οδυσσευσ"],
    ["Diyarbakır", "DİYARBAKIR"],
    ["cœur", "COEUR"],
    ["Tromsø", "tromso"],
    ["Łódź", "lodz"],
    ["Đà Nẵng", "da nang"],
    ["Толстой", "ТОЛСТОИ\u0306"],
    ["ガス", "ｶﾞｽ"],
    ["abc12", "ＡＢＣ　１２"],
    ["l'eau", "l’eau"],
    ["l'eau", "l´eau"],
    ['"a"', "„a“"],
    ["-3", "−3"],
    ["-3", "– 3"],
    ["-3", "ー３"],
    ["3.14", "3,14"],
    ["3.14", "٣٫١٤"],
    ["90", "९०"],
    ["1/2", "½"],
    ["1 1/2", "1½"],
    ["1000", "1 000"],
    ["x²", "x^2"],
    ["m²", "m2"],
    ["10⁻³", "10^-3"],
    ["H₂O", "h2o"],
    ["Madrid", "Madrid. "],
    ["שלום", "\u200fשלום"],
  ])("%s is %s", (a, b) => expect([isSameAnswer(a, b), isSameAnswer(b, a)]).toEqual([true, true]));

  test.each([
    ["-3", "3"],
    ["1/2", "12"],
    ["3.14", "314"],
    [".5", "5"],
    ["1,000", "1000"],
    ["10²", "102"],
    ["1½", "11/2"],
    ["x⁻¹", "x-1"],
    ["a+b", "a-b"],
    ["C++", "C"],
    ["≠", "="],
    ["мой", "мои"],
    ["ガス", "カス"],
    ["ビール", "ビル"],
    ["कुल", "कल"],
    ["ไม้", "ไม่"],
    ["🐟", "🐋"],
  ])("%s is not %s", (a, b) => expect(isSameAnswer(a, b)).toBe(false));

  test("may be any of those accepted, but no part of one", () => {
    const typed = ["spain", "espana", "spa", "spain espana"];
    const verdicts = typed.map((text) => isAccepted(puzzle("España Spain"), text));
    expect(verdicts).toEqual([true, true, false, false]);
  });

  test("is blank only if nothing of it can be seen", () => {
    expect(["", " \u00a0\u200b", "0", ".", "-"].filter(isBlank)).toEqual(["", " \u00a0\u200b"]);
  });
});

describe("judging", () => {
  test("the first choice is right, and a picture is not its label", () => {
    const choices = [piece("a"), piece("b"), { text: "a", picture: "a" }];
    expect(choices.map((each) => judge.isRightChoice(puzzle("a b"), each))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test.each([
    ["a b a", true],
    ["a a b", false],
    ["a b", false],
  ])("the row %s", (given, isRight) =>
    expect(judge.isRightRow(puzzle("a b a"), row(given))).toBe(isRight),
  );

  test.each([
    [["y x x", "y"], true, true],
    [["y y x", "x"], true, false],
    [["x x y y", ""], true, false],
    [["x x y", "extra"], true, false],
    [["x y", "y"], false, false],
  ])("the heaps %j", (given, isWhole, isRight) => {
    const [groups, heaps] = [puzzle(["a: x x y", "b: y"], "extra"), given.map(row)];
    expect(judge.isWholeSorting(groups, heaps)).toBe(isWhole);
    expect(judge.isRightSorting(groups, heaps)).toBe(isRight);
  });
});

describe("dealing", () => {
  function everyDeal(dealer, dealt) {
    const random = seededRandom(1);
    const chance = () => random(2 ** 20) / 2 ** 20;
    return [...new Set(Array.from({ length: 200 }, () => words(dealer(dealt, chance))))].sort();
  }

  test("steps and dials start in every way but the solution", () => {
    expect(everyDeal(deal.dealSteps, puzzle("a b a"))).toEqual(["a a b", "b a a"]);
    const dials = (lock, chance) => deal.dealDials(lock, deal.dealFaces(lock, chance), chance);
    expect(everyDeal(dials, puzzle("0 0", "1"))).toEqual(["0 1", "1 0", "1 1"]);
  });

  test("four steps never start one swap or one drag from the solution", () => {
    const deals = everyDeal(deal.dealSteps, puzzle("a b c d"));
    expect(deals.join().replaceAll(" ", "")).toBe(
      "badc,bdac,bdca,cadb,cbda,cdab,cdba,dacb,dbac,dcab,dcba",
    );
  });

  test("choices, two partners and a lock's words come in any order", () => {
    expect(everyDeal(deal.dealChoices, puzzle("a b c"))).toHaveLength(6);
    expect(everyDeal(deal.dealPartners, puzzle(["a: x", "b: y"]))).toEqual(["x y", "y x"]);
    expect(everyDeal(deal.dealFaces, puzzle("red green red", "blue"))).toHaveLength(6);
  });

  test("more partners never lie in the order of their places", () => {
    const deals = everyDeal(deal.dealPartners, puzzle(["a: x", "b: y"], "z"));
    expect(deals).toEqual(["x z y", "y x z", "y z x", "z x y", "z y x"]);
  });

  test("a lock's numbers are in their usual order", () => {
    expect(everyDeal(deal.dealFaces, puzzle("10 2 10", "9"))).toEqual(["2 9 10"]);
  });
});

describe("things with panels", () => {
  const click = (game) => game.click(5, 5);
  const area = "area: it: 50: 50";

  test("a question that has been answered is not asked again", () => {
    const game = play(["Q: it: 0: 0: yes: Open.", area]);
    click(game);
    game.host.panels[0].finish();
    game.table.take();
    expect(click(game)).toEqual(["Open."]);
    expect(game.host.panels).toHaveLength(1);
  });

  const talk = (option) => {
    const lines = [
      "var: v: a, b",
      "T: it: 0: 0: Bye.",
      area,
      "option: it: v=a: Hi: Hello.",
      option,
    ];
    const game = play([...lines, "l: cover: 0: 0: 12: No.", "area: cover: 60: 60"]);
    click(game);
    return game;
  };

  test.each([
    ["a reply", "Yes.", true],
    ["no reply", "", false],
    ["the last option", "Yes.: v=b", false],
    ["a win", "Yes.: !win", false],
    ["the thing's going", "Yes.: -it", false],
    ["a thing that covers it", "Yes.: cover", false],
  ])("whether a conversation goes on after %s", (_, rest, goesOn) => {
    const [thing] = talk(`option: it: v=a: So: ${rest}`).host.panels;
    expect(thing.options.map((option) => option.words)).toEqual(["Hi", "So"]);
    expect(thing.say(thing.options[1])).toBe(goesOn);
  });

  test("with no option left, the thing's own line acts and no panel opens", () => {
    const game = talk("option: it: v=a: So: Yes.: v=b");
    game.host.panels[0].say(game.host.panels[0].options[1]);
    game.table.take();
    expect(click(game)).toEqual(["Bye."]);
    expect(game.host.panels).toHaveLength(1);
  });
});

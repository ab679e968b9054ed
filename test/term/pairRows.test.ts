import { pairRows } from "../../src/term/marks/pairRows";

/** Rows are "submission|name|id|email". Returns the saved row that each of `now` is paired with. */
function paired(saved, now) {
  const rowOf = (text) => {
    const [submission, name = "", id = "", email = ""] = text.split("|");
    return { text, submission, student: { name, id, email } };
  };
  const rows = now.map(rowOf);
  const pairs = pairRows(rows, saved.map(rowOf));
  return rows.map((row) => saved.indexOf(pairs.get(row)?.text));
}

test.each([
  [
    "a group's row goes to its members, and not to the student with the group's number",
    ["Red_12|Red|12", "Blue_13|Blue|13"],
    ["Red_12|A|1|a@x", "Red_12|B|2|b@x", "Blue_13|C|12|c@x"],
    [0, 0, 1],
  ],
  [
    "a newcomer to a group gets nothing of the member who left",
    ["s_1|A|1|a@x", "s_1|B|2|b@x"],
    ["s_1|A|1|a@x", "s_1|C|3|c@x"],
    [0, -1],
  ],
  ["a student follows a new submission", ["s_1|A|001"], ["s_2|B|2", "s_3|A|1"], [-1, 0]],
  ["a roster adds names", ["a_7|a|7", "folder|folder"], ["folder|F|8", "a_7|A, B|7|a@x"], [1, 0]],
  [
    "a spreadsheet has lost the letters",
    ["??_1|??|1", "??_2|??|2"],
    ["王芳_2|王芳|2", "李明_1|李明|1"],
    [1, 0],
  ],
  ["an absent student sends work", ["|A|1", "|A|2"], ["a_2|A|2", "|A|1"], [1, 0]],
])("%s", (_, saved, now, expected) => {
  expect(paired(saved, now)).toEqual(expected);
});

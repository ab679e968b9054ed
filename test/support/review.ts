import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openPage } from "./browser";
import { cli, root, scratch } from "./files";
import { textIn } from "./gradebooks";

/** Grades the folder "in" among `files`, and returns the results folder and a way to do it again. */
export function gradedClass(files, ...flags) {
  const folder = scratch(files);
  function run() {
    const { status, stderr } = cli(["grade", "--all", "in", ...flags], folder);
    if (status !== 0) throw new Error(stderr);
  }
  run();
  return { grades: join(folder, "grades"), run };
}

export function otherSolution(name) {
  const folder = join(root, "test/fixtures/solutions", name);
  return Object.fromEntries(readdirSync(folder).map((file) => [file, textIn(folder, file)]));
}

export async function openReport({ grades }, options = {}) {
  const opened = await openPage(join(grades, "report.html"), options);
  const { page } = opened;
  const heading = (name) => page.getByRole("heading", { level: 1, name }).waitFor();
  const press = (name) => page.getByRole("button", { name }).click();
  async function toClass() {
    await page.getByRole("link", { name: "Class review" }).click();
    await heading("The class");
  }
  return {
    ...opened,
    heading,
    press,
    toClass,
    field: (name) => page.getByRole("textbox", { name, exact: true }),
    listed: () => page.locator("tbody th a").allTextContents(),
    total: () => page.locator(".total strong").textContent(),
    state: () => page.locator(".toolbar .state").textContent(),
    async open(name) {
      await toClass();
      await page.getByRole("table").getByRole("link", { name }).click();
      await heading(name);
    },
    /** Returns the path that it was saved at. */
    async download(name, path = join(scratch(), name)) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(`Download ${name}`)]);
      await file.saveAs(path);
      return path;
    },
  };
}

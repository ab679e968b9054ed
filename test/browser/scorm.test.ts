import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { describeInBrowser, newContext, openPage } from "../support/browser";
import { classGame } from "../support/classGame";
import { cli, root, scratch } from "../support/files";

const SANDBOX = "allow-scripts allow-same-origin";
/** p5 listens for the accelerometer, which a frame of another origin may not. */
const EXPECTED = /^request: http:\/\/127\.0\.0\.1:|accelerometer/;
const pages = new Map();
const servers = [0, 1].map(() =>
  createServer(({ url }, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(pages.get(url)),
  ),
);
const addressOf = (server) => `http://127.0.0.1:${server.address().port}`;
const frameOf = (src, sandbox) =>
  `<iframe sandbox="${sandbox}" src="${src}" style="width: 98vw; height: 96vh"></iframe>`;

/** Runs in the LMS's page. It notes each error code, and what each commit stored. */
function startLms(cmi) {
  const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
  api.loadFromJSON(cmi, "cmi");
  const noted = (window.noted = { errors: [], calls: [], commits: [] });
  for (const name of ["Initialize", "Finish", "Commit", "GetValue", "SetValue"]) {
    const call = api[`LMS${name}`].bind(api);
    api[`LMS${name}`] = (...args) => {
      const answer = call(...args);
      noted.calls.push(name);
      if (api.LMSGetLastError() !== "0") noted.errors.push([name, ...args, api.LMSGetLastError()]);
      if (name === "Commit") noted.commits.push(api.renderCMIToJSONObject().cmi);
      return answer;
    };
  }
}

async function launch(cmi, { context, frame = frameOf("/game", SANDBOX), depth = 1 } = {}) {
  const runTime = readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.js"), "utf8");
  pages.set(
    "/lms",
    `<script>${runTime}</script><script>(${startLms})(${JSON.stringify(cmi)})</script>${frame}`,
  );
  const { page, faults } = await openPage(`${addressOf(servers[0])}/lms`, { context });
  let game = page;
  for (let level = 0; level < depth; level++) game = game.frameLocator("iframe");
  await game.locator("html[data-state]").waitFor();
  const button = (name) => game.getByRole("button", { name, exact: true }).last();
  const use = (name) => game.locator(`.things > [aria-label="${name}"]`).press("Enter");
  return {
    page,
    game,
    button,
    use,
    async answer(code) {
      await use("safe");
      await game.locator("dialog[open]").press(code);
    },
    log: () => game.getByRole("log").innerText(),
    /** Closes the activity, and returns what the LMS was told. */
    async leave() {
      await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
      await page.waitForFunction(() => window.noted.calls.includes("Finish"));
      const noted = await page.evaluate(() => window.noted);
      expect([noted.errors, faults.filter((fault) => !EXPECTED.test(fault))]).toEqual([[], []]);
      expect(noted.calls.indexOf("Finish")).toBe(noted.calls.length - 1);
      return { ...noted, last: noted.commits.at(-1) };
    },
  };
}

const pupil = (core = {}, rest = {}) => ({
  core: { student_id: "7", student_name: "Núñez, Ana", entry: "ab-initio", ...core },
  ...rest,
});
const returning = ({ core, suspend_data }, more = {}) =>
  pupil(
    { entry: "resume", lesson_status: core.lesson_status, score: core.score, ...more },
    { suspend_data },
  );

describeInBrowser("a SCORM package", () => {
  beforeAll(async () => {
    const zip = join(scratch(), "game.zip");
    cli(["export", classGame("time: 20: stop"), "--scorm", "-o", zip]);
    pages.set("/game", Buffer.from(unzipSync(readFileSync(zip))["index.html"]));
    await Promise.all(servers.map((server) => once(server.listen(0, "127.0.0.1"), "listening")));
  });
  afterAll(() => servers.forEach((server) => server.close()));

  test("reports, resumes on another device, keeps its result, and leaves nothing for the next pupil", async () => {
    const school = await newContext();
    await school.clock.install();
    const first = await launch(pupil(), { context: school });
    await first.use("bell");
    await first.page.waitForFunction(() => window.noted.commits.length >= 2);
    await first.button("Hint").click();
    await first.game.locator(".log .hint", { hasText: "Hint 1" }).waitFor();
    await school.clock.fastForward("03:00");
    const begun = await first.leave();
    expect(begun.commits[0].core.lesson_status).toBe("incomplete");
    expect(begun.last.core).toMatchObject({
      lesson_status: "incomplete",
      exit: "suspend",
      score: { raw: "" },
      session_time: expect.stringMatching(/^00:03:/),
    });

    const next = await launch(
      pupil({ student_id: "8" }, { suspend_data: begun.last.suspend_data }),
      { context: school },
    );
    expect([await next.log(), await next.page.evaluate(() => localStorage.length)]).toEqual([
      "Hi.",
      0,
    ]);

    const home = await launch(returning(begun.last));
    expect([await home.log(), await home.game.getByRole("timer").innerText()]).toEqual([
      expect.stringContaining("Ring."),
      expect.stringMatching(/^1[67]:/),
    ]);
    await home.answer("7");
    await home.use("door");
    expect(await home.game.getByLabel("Name").inputValue()).toBe("Ana Núñez");
    expect(await home.game.locator(".card").innerText()).toContain("98 / 100");
    await home.button("Play again").click();
    const { last } = await home.leave();
    expect(last.core).toMatchObject({
      lesson_status: "completed",
      score: { min: "0", max: "100", raw: "98" },
    });

    const late = await launch(returning(last), { context: school });
    await school.clock.fastForward("21:00");
    await late.button("Try again").waitFor();
    expect((await late.leave()).last.core).toMatchObject({
      lesson_status: "completed",
      score: { raw: "98" },
    });

    const review = await launch(
      returning(begun.last, { lesson_mode: "review", credit: "no-credit" }),
    );
    await review.answer("7");
    await review.use("door");
    expect(await review.log()).toMatch(/Ring\.\s+You are only looking/);
    expect(new Set((await review.leave()).calls)).toEqual(
      new Set(["Initialize", "GetValue", "Finish"]),
    );
  });

  test("follows a mastery score, through a frame of another origin, after damaged data", async () => {
    const context = await newContext();
    await context.clock.install();
    pages.set("/between", frameOf(`${addressOf(servers[0])}/game`, SANDBOX));
    const frame = frameOf(`${addressOf(servers[1])}/between`, SANDBOX);
    const cmi = pupil(
      { entry: "resume" },
      { suspend_data: "1.abc", student_data: { mastery_score: "80" } },
    );
    const visit = await launch(cmi, { context, frame, depth: 2 });
    const told = (status, raw) =>
      visit.page.waitForFunction(
        (wanted) =>
          window.noted.commits.some(
            ({ core }) => `${core.lesson_status} ${core.score.raw}` === wanted,
          ),
        `${status} ${raw}`,
      );
    expect(await visit.log()).toContain("damaged");
    await visit.answer("7");
    await visit.game.locator('.things > [aria-label="door"]').waitFor();
    await context.clock.fastForward("21:00");
    await told("failed", 50);
    await visit.button("Try again").click();
    await visit.answer("7");
    await visit.use("door");
    await told("passed", 100);
    await visit.leave();
  });

  test("simply plays where it can reach no LMS, storage, clipboard or download", async () => {
    const visit = await launch(pupil(), { frame: frameOf("/game", "allow-scripts") });
    await visit.answer("7");
    await visit.use("door");
    await visit.game.getByLabel("Name").fill("<b>Bo</b>");
    for (const [name, why] of [
      ["Copy text", "may not copy"],
      ["Save picture", "may not download"],
    ]) {
      await visit.button(name).click();
      await visit.game.locator(".end .status", { hasText: why }).waitFor();
    }
    expect(await visit.game.getByLabel("The result as text").inputValue()).toContain(
      "Name: <b>Bo</b>",
    );
    expect(await visit.page.evaluate(() => window.noted.calls)).toEqual([]);
  });
});

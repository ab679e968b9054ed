import type { Session } from "../../../adventure/session/Session";
import { at, type Game } from "../../../room/game/game";
import { instruct } from "../../../solver/describe";
import type { Step } from "../../../solver/Step";
import { button, element } from "../../dom";

/** What an author sees and a player does not: the walkthrough, and the variables' values. */
export class Inspector {
  private readonly steps: HTMLSelectElement = element("select", {
    "aria-label": "Jump to a step of the walkthrough",
  });
  private readonly values: HTMLElement = element("ul", {
    "aria-label": "Variables",
    tabindex: "0",
  });
  private readonly all: HTMLButtonElement = button("", "", () => {
    this.all.ariaPressed = String(this.root.classList.toggle("all-values"));
  });
  private readonly variables: HTMLElement = element(
    "div",
    { class: "variables", hidden: "" },
    this.values,
    this.all,
  );
  readonly root: HTMLElement = element(
    "div",
    { class: "bar inspector" },
    this.steps,
    this.variables,
  );
  private listed: readonly Step[] | null | undefined = [];
  private known = new Map<string, string>();

  /** `onJump` is told how many of the steps are to be made. */
  constructor(onJump: (count: number) => void) {
    this.all.ariaPressed = "false";
    this.steps.addEventListener("change", () => onJump(Number(this.steps.value)));
  }

  /** Null if the game has no walkthrough, and undefined while that is not known. */
  showSteps(game: Game, steps: readonly Step[] | null | undefined): void {
    if (this.listed === (this.listed = steps)) return;
    const prompt =
      steps === undefined ? "Checking…" : steps?.length ? "Jump to a step…" : "No walkthrough yet";
    const texts = (steps ?? []).map((step, index) => {
      const room = game.rooms.length > 1 ? ` (${at(game.rooms, step.room).name})` : "";
      return `After ${index + 1}. ${instruct(game, step, ({ name }) => name)}${room}`;
    });
    this.steps.disabled = texts.length === 0;
    this.steps.replaceChildren(
      element("option", { value: "", selected: "", disabled: "" }, prompt),
      ...["The start", ...texts].map((text, count) =>
        element("option", { value: String(count) }, text),
      ),
    );
  }

  /** The game has gone on from the step that was jumped to. */
  leaveStep(): void {
    this.steps.value = "";
  }

  /** Those that the latest change has touched stand out. */
  showValues(session: Session | null): void {
    const before = this.known;
    this.known = new Map(
      session?.game.variables.map(({ name, values }, id) => {
        const value = session.state[session.book.variables.of({ of: "variable", id })];
        return [name, at(values, value ?? 0)];
      }),
    );
    this.variables.hidden = this.known.size === 0;
    this.all.hidden = this.known.size < 2;
    this.all.textContent = `All ${this.known.size}`;
    this.values.replaceChildren(
      ...[...this.known].map(([name, value]) => {
        const isNew = (before.get(name) ?? value) !== value;
        return element(
          "li",
          isNew ? { class: "changed" } : {},
          `${name}: `,
          element("b", {}, value),
        );
      }),
    );
  }
}

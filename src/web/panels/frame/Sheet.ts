import { element } from "../../dom";
import { showModal } from "../../modal";
import { dress } from "../dress";
import type { Clues, Contents, Frame, Kit, Panel, Subject } from "../makers";
import { Dock } from "./Dock";
import "./sheet.css";

/** In characters. A longer question is set as plain text, and not as a headline. */
const LONG_QUESTION = 120;

function iconButton(name: string, className: string, onClick: () => void): HTMLButtonElement {
  const attributes = {
    type: "button",
    class: `icon ${className}`,
    "aria-label": name,
    title: name,
  };
  const created = element("button", attributes);
  created.addEventListener("click", onClick);
  return created;
}

/** The frame of a panel: its question, what is in it, and its verdict. */
export class Sheet implements Panel {
  readonly dialog: HTMLDialogElement = element("dialog", { class: "sheet" });
  readonly contents: Contents;
  private readonly question: HTMLElement = element("p", {
    class: "asked",
    id: "panel-question",
    dir: "auto",
    "aria-live": "polite",
  });
  private readonly verdict: HTMLElement = element("p", { class: "verdict", role: "status" });
  private readonly announcer: HTMLElement = element("p", {
    class: "unseen",
    "aria-live": "polite",
  });
  private readonly peekButton: HTMLButtonElement;
  private readonly dock: Dock;

  constructor(
    private readonly thing: Subject,
    private readonly kit: Kit,
    fill: (frame: Frame) => Contents,
  ) {
    const { dialog, question } = this;
    const close = (): void => dialog.close();
    const { t } = kit;
    this.peekButton = iconButton(t("panel-peek"), "peek", () =>
      this.peek(!dialog.matches(".peeking")),
    );
    question.textContent = thing.question;
    question.classList.toggle("long", (thing.question ?? "").length > LONG_QUESTION);
    this.contents = fill({
      ...kit,
      tell: (line) => this.tell(line),
      announce: (line) => this.announcer.replaceChildren(line),
      answer: (isRight, usualReply) => this.answer(isRight, usualReply),
      ask: (words) => question.replaceChildren(words),
      close,
    });
    const { body, submit, widths, staysWhole = false } = this.contents;
    const { title } = thing;
    const repeated = element("p", { class: "repeated", dir: "auto" });
    const scroller = element("div", { class: "scroller" }, repeated, body);
    dress(dialog, thing.panel, kit);
    dialog.ariaLabel = title;
    dialog.dataset.kind = thing.kind;
    dialog.setAttribute("aria-describedby", question.id);
    dialog.append(
      element(
        "div",
        { class: "top" },
        element("h2", {}, element("bdi", {}, title)),
        question,
        element("div", { class: "icons" }, this.peekButton, iconButton(t("close"), "close", close)),
      ),
      scroller,
      element("div", { class: "foot" }, this.verdict, submit ?? ""),
      this.announcer,
    );
    dialog.addEventListener("keydown", (event) => {
      dialog.classList.remove("by-pointer");
      // The key that opened the panel may still be down.
      if (event.key === "Enter" && event.repeat) event.preventDefault();
      else this.contents.onKey?.(event);
    });
    this.dock = new Dock({
      dialog,
      scroller,
      repeated,
      texts: [question, this.verdict],
      widths,
      staysWhole,
    });
  }

  open(clues: Clues): void {
    // A ring round the first choice would look like advice.
    this.dialog.classList.toggle("by-pointer", document.querySelector(":focus-visible") === null);
    this.peek(false);
    this.tell();
    showModal(this.dialog);
    this.dock.keepClearOf(clues);
    this.contents.focus();
  }

  private peek(isPeeking: boolean): void {
    this.dialog.classList.toggle("peeking", isPeeking);
    this.peekButton.ariaPressed = String(isPeeking);
  }

  /** A new element each time, so that a second wrong answer is seen and heard too. */
  private tell(line: string = this.contents.instruction, tone: string = ""): void {
    if (tone === "" && line === this.verdict.textContent) return;
    this.verdict.replaceChildren(element("span", { class: tone, dir: "auto" }, line));
  }

  private answer(isRight: boolean, usualReply: string = this.kit.t("panel-wrong")): void {
    if (isRight) {
      this.dialog.close();
      return this.thing.onRight();
    }
    this.tell(this.thing.wrong || usualReply, "wrong");
    this.thing.onWrong();
  }
}

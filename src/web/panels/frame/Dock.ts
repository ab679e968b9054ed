import { type Box, centreOf, distanceTo } from "../../../room/game/geometry";
import type { Clues } from "../makers";
import { type Berth, berthsIn, placeIn, shareCovered, widthIn } from "./berths";

interface Docked {
  readonly dialog: HTMLDialogElement;
  readonly scroller: HTMLElement;
  /** For the latest message, if the panel has to cover that. */
  readonly repeated: HTMLElement;
  /** Others that scroll when they are long. */
  readonly texts: readonly HTMLElement[];
  readonly widths: readonly number[];
  readonly staysWhole: boolean;
}

interface Choice {
  readonly berth: Berth;
  readonly width: number;
}

/** In a berth lower than this a panel drops its title and packs its keys. */
const LOW = 400;
/** Below the last piece. */
const PADDING = 8;
/** Two rows of pieces. */
const LEAST_TO_PLAY_IN = 96;
/** A scroller this high is comfortable, however much it hides. */
const ROOMY = 400;
/** Two lines of a reply to a wrong answer. */
const ROOM_TO_GROW = 50;
/** Each is as bad as having that many pixels of the pieces scrolled out of sight. */
const COSTS = {
  unusable: 5000,
  thing: 600,
  clock: 300,
  lostMessage: 250,
  scrolling: 120,
  packed: 100,
  tight: 60,
  message: 50,
  someOfRoom: 40,
  allOfRoom: 120,
  pixelOfWidth: 0.25,
  pixelAway: 0.1,
};

const hiddenIn = (part: HTMLElement): number =>
  Math.max(part.scrollHeight - part.clientHeight - 1, 0);

/** The part of the window that a phone's keyboard leaves. */
function visibleBox(): Box {
  const view = window.visualViewport;
  if (view === null || isMagnified()) return { x: 0, y: 0, width: innerWidth, height: innerHeight };
  return { x: view.offsetLeft, y: view.offsetTop, width: view.width, height: view.height };
}

function isMagnified(): boolean {
  return (window.visualViewport?.scale ?? 1) > 1.01;
}

/** Tries a panel in each berth, and keeps it in the one where it hides the least. */
export class Dock {
  constructor(private readonly panel: Docked) {
    panel.scroller.addEventListener("scroll", () => this.showMore());
  }

  /** Until the panel is closed. */
  keepClearOf(clues: Clues): void {
    const { dialog, scroller, texts } = this.panel;
    let choice = this.choose(clues);
    const moveOn = (): void => {
      // A panel that followed a pinch could never be looked at closely.
      if (dialog.open && !isMagnified() && !dialog.matches(".peeking")) choice = this.choose(clues);
    };
    // It stays on its side as it grows and shrinks, unless it outgrows that.
    const observer = new ResizeObserver(() => {
      if (!dialog.open) return;
      this.settle(choice, clues);
      if (this.isUnusable() || texts.some((text) => hiddenIn(text) > 0))
        requestAnimationFrame(moveOn);
    });
    for (const part of [dialog, ...texts, ...scroller.children]) observer.observe(part);
    const listening = new AbortController();
    for (const type of ["resize", "scroll"])
      window.visualViewport?.addEventListener(type, moveOn, { signal: listening.signal });
    const stop = (): void => (observer.disconnect(), listening.abort());
    dialog.addEventListener("close", stop, { once: true });
  }

  private choose(clues: Clues): Choice {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const { dialog, scroller } = this.panel;
    dialog.classList.remove("low");
    const widths = this.panel.widths.map((width) => width * rem + 2 * dialog.clientLeft);
    // A field that is being typed in comes last, and must stay in sight.
    const scrollTop = scroller.querySelector("input") ? Infinity : scroller.scrollTop;
    const boxes = [clues.room(), clues.thing(), ...clues.clocks()];
    const tried = berthsIn(visibleBox(), boxes).flatMap((berth) =>
      [...new Set(widths.map((width) => widthIn(berth, width)))].map((width) => {
        const misfit = Math.abs(width - (widths[0] ?? width)) * COSTS.pixelOfWidth;
        return {
          berth,
          width,
          cost: misfit + this.costOf(this.fit({ berth, width }, clues), berth, clues),
        };
      }),
    );
    const best = tried.reduce((a, b) => (b.cost < a.cost ? b : a));
    this.fit(best, clues);
    this.settle(best, clues);
    scroller.scrollTop = Math.min(scrollTop, scroller.scrollHeight);
    return best;
  }

  /** Gives the panel its size. */
  private fit(choice: Choice, clues: Clues): Box {
    const { dialog, repeated } = this.panel;
    dialog.style.width = `${choice.width}px`;
    dialog.style.setProperty("--berth-height", `${choice.berth.height}px`);
    dialog.classList.toggle("low", choice.berth.height < LOW);
    repeated.textContent = "";
    // The button for peeking takes width from the question, which may then need another line.
    dialog.classList.remove("covers");
    dialog.classList.toggle("covers", shareCovered(clues.room(), this.boxIn(choice, clues)) > 0);
    const { message } = clues;
    if (message !== null && shareCovered(message.box(), this.boxIn(choice, clues)) > 0)
      repeated.textContent = message.text;
    return this.boxIn(choice, clues);
  }

  private boxIn({ berth, width }: Choice, clues: Clues): Box {
    return placeIn(berth, { width, height: this.panel.dialog.offsetHeight }, clues.thing());
  }

  private isUnusable(): boolean {
    const { dialog, scroller, staysWhole } = this.panel;
    const isCramped =
      hiddenIn(scroller) > 0 && (staysWhole || scroller.clientHeight < LEAST_TO_PLAY_IN);
    return isCramped || hiddenIn(dialog) > 0 || scroller.scrollWidth > scroller.clientWidth;
  }

  private costOf(box: Box, berth: Berth, clues: Clues): number {
    const { scroller, repeated, texts } = this.panel;
    const hidden = hiddenIn(scroller);
    const isOnMessage = clues.message !== null && shareCovered(clues.message.box(), box) > 0;
    const isLost = repeated.textContent === "" && clues.message?.text !== null;
    const [ofThing, ofRoom] = [shareCovered(clues.thing(), box), shareCovered(clues.room(), box)];
    return (
      (this.isUnusable() ? COSTS.unusable - box.height : 0) +
      (ofThing > 0 ? COSTS.thing * (1 + ofThing) : 0) +
      (!isOnMessage ? 0 : isLost ? COSTS.lostMessage : COSTS.message) +
      (clues.clocks().some((clock) => shareCovered(clock, box) > 0) ? COSTS.clock : 0) +
      (ofRoom > 0 ? COSTS.someOfRoom + COSTS.allOfRoom * ofRoom : 0) +
      COSTS.pixelAway * distanceTo(box, centreOf(clues.thing())) +
      (hidden > 0 ? COSTS.scrolling : 0) +
      (berth.height < LOW ? COSTS.packed : 0) +
      (berth.height - box.height < ROOM_TO_GROW ? COSTS.tight : 0) +
      Math.min(hidden, Math.max(ROOMY - scroller.clientHeight, 0) * 1.5 + hidden / 10) +
      texts.reduce((sum, text) => sum + 4 * hiddenIn(text), 0)
    );
  }

  private showMore(): void {
    const { dialog, scroller } = this.panel;
    dialog.classList.toggle("more", hiddenIn(scroller) - scroller.scrollTop > PADDING);
  }

  /** Gives the panel its place. */
  private settle(choice: Choice, clues: Clues): void {
    const { dialog, scroller, texts } = this.panel;
    const box = this.boxIn(choice, clues);
    dialog.style.left = `${box.x}px`;
    dialog.style.top = `${box.y}px`;
    dialog.classList.toggle("scrolls", hiddenIn(scroller) > 0);
    dialog.classList.toggle("covers", shareCovered(clues.room(), box) > 0);
    this.showMore();
    // A keyboard can scroll only what has the focus.
    for (const text of texts)
      if (hiddenIn(text) > 0) text.tabIndex = 0;
      else text.removeAttribute("tabindex");
  }
}

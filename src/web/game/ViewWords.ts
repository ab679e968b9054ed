import type { Session } from "../../adventure/session/Session";
import type { ThingData } from "../../room/game/game";
import { roleOf } from "../../room/game/kinds";
import { t } from "../../words/words";
import { element } from "../dom";

/** Says to a screen reader what view: lines show only as pictures. */
export class ViewWords {
  private readonly scenery: HTMLElement = element("div");
  private readonly changes: HTMLElement = element("div", { "aria-live": "polite" });
  readonly root: HTMLElement = element("div", { class: "unseen" }, this.scenery, this.changes);
  /** For each thing at hand that has views. Null while it shows its own picture. */
  private words = new Map<ThingData, string | null>();

  /** A thing's label, with the words of its view. */
  nameOf(thing: ThingData): string {
    const words = this.words.get(thing);
    return words ? t("thing-view", { label: thing.label, words }) : thing.label;
  }

  follow({ book, layout, scene }: Session): void {
    const before = this.words;
    const things = layout.atHand(scene).filter(({ views }) => views.length > 0);
    this.words = new Map(
      things.map((thing) => [thing, book.viewOf(scene.state, thing)?.words ?? null]),
    );
    const changes = [...this.words].flatMap(([thing, words]) => {
      const old = before.get(thing);
      if (old === undefined || old === words) return [];
      const text =
        words === null
          ? t("thing-view-ended", { label: thing.label, words: old ?? "" })
          : this.nameOf(thing);
      return element("p", {}, text);
    });
    if (changes.length > 0) this.changes.replaceChildren(...changes);
    // Scenery has no button to carry its name.
    this.scenery.replaceChildren(
      ...things
        .filter((thing) => roleOf(thing) === "scenery")
        .map((thing) => element("div", { role: "img", "aria-label": this.nameOf(thing) })),
    );
  }
}

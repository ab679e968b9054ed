import { at } from "../../room/game/game";
import { WON } from "../../rules/Rule";
import { step } from "../../rules/step";
import { pressPointOf } from "../play/aim";
import { PanelThing } from "./PanelThing";

export interface Option {
  /** Among all of the thing's options. */
  readonly index: number;
  readonly words: string;
  readonly reply: string;
}

/** A thing that offers the options that hold, and acts by its own line when none does. */
export class TalkThing extends PanelThing {
  get options(): Option[] {
    const { book, scene } = this.world.move;
    const thing = this.data.id;
    return book.optionsOf(thing).flatMap((rule, index) => {
      const [first] = step(book, scene.state, { do: "say", thing, option: index }).events;
      if (first?.is !== "act" || first.rule !== rule) return [];
      return { index, words: at(book.game.rules, rule.id).words ?? "", reply: rule.message };
    });
  }

  override open(): void {
    if (this.options.length === 0) this.finish();
    else super.open();
  }

  /** Returns whether the conversation goes on. */
  say({ index, reply }: Option): boolean {
    this.world.say(this.data, index);
    const isWon = this.world.move.scene.state[WON] === 1;
    return reply !== "" && !isWon && this.options.length > 0 && this.wouldOpen();
  }

  private wouldOpen(): boolean {
    const { move } = this.world;
    const point = pressPointOf(move, this.data);
    if (point === null) return false;
    const under = move.layout.under(move.scene, point).map(({ id }) => id);
    const { events } = step(move.book, move.scene.state, { do: "press", under });
    return events.some((event) => event.is === "grab" && event.thing === this.data.id);
  }
}

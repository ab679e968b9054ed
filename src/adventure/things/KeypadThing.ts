import { PanelThing } from "./PanelThing";

const DIGITS = "1234567890";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A thing that acts when its code is entered. */
export class KeypadThing extends PanelThing {
  entered: string = "";

  get keys(): string {
    const { setting } = this.data;
    return (/\d/.test(setting) ? DIGITS : "") + (/[A-Z]/.test(setting) ? LETTERS : "");
  }

  /** Takes one key. When the code has its full length, says whether it was right, and starts again. */
  pressKey(key: string): "more" | "right" | "wrong" {
    this.entered += key.toUpperCase();
    if (this.entered.length < this.data.setting.length) return "more";
    const isRight = this.entered === this.data.setting;
    this.entered = "";
    if (isRight) this.finish();
    return isRight ? "right" : "wrong";
  }

  erase(): void {
    this.entered = this.entered.slice(0, -1);
  }

  override open(): void {
    this.entered = "";
    super.open();
  }
}

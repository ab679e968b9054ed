import { button } from "../dom";

/** Those that icons.css draws. */
export type Icon =
  "hint" | "undo" | "outline" | "journal" | "zoom" | "restart" | "mute" | "saves" | "menu";

/** Gives a button an icon. Its words stay its name, and its tip where there is no room to show them. */
export function withIcon(control: HTMLButtonElement, icon: Icon): HTMLButtonElement {
  control.classList.add("tool");
  control.dataset.icon = icon;
  control.title = control.textContent;
  return control;
}

export function tool(label: string, icon: Icon, onClick: () => void): HTMLButtonElement {
  return withIcon(button(label, "", onClick), icon);
}

// The plain controls that every form is made of.
import { type ComponentChildren, h, type JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isSample } from "../../../project/samples";

export interface TextProps {
  readonly label: string;
  readonly value: string;
  /** `run` is the same for all the keystrokes in one field, so that they are one Undo. */
  onText(text: string, run: string): void;
  /** The field has been left empty. Without this, it gets its text back. */
  readonly onClear?: (() => void) | undefined;
  readonly mayBeEmpty?: boolean | undefined;
  /** It tells its text only when it is left, or on Enter. */
  readonly waits?: boolean;
  readonly shape?: "line" | "number" | "paragraph";
  readonly placeholder?: string;
  /** What the editor may have written in this field alone. Typing replaces a sample. */
  readonly samples?: readonly string[] | undefined;
}

const tidied = (text: string): string => text.replace(/\s+/g, " ").trim();

/** While it has the focus it keeps what is being typed, such as a last space, which the text drops. */
export function TextInput(props: TextProps): JSX.Element {
  const { label, value, onText, onClear, mayBeEmpty, waits, shape = "line", placeholder } = props;
  const [ref, shown, run] = [useRef<HTMLInputElement>(null), useRef<string | null>(null), useId()];
  useLayoutEffect(() => {
    const input = ref.current as HTMLInputElement;
    const isNews = value !== shown.current && value !== tidied(input.value);
    if (document.activeElement !== input || isNews) input.value = value;
    shown.current = value;
  });
  const typed = (): string => tidied(ref.current?.value ?? "");
  /** Whether the press under way brings the focus. A later one places the caret. */
  const isEntering = useRef(false);
  function selectSample(): void {
    if (isSample(typed()) || props.samples?.includes(typed())) ref.current?.select();
  }
  function finish(): void {
    const text = typed();
    if (ref.current === null || text === value) return;
    if (text === "" && !mayBeEmpty) onClear?.();
    else if (waits) onText(text, run);
    ref.current.value = value;
  }
  return h(shape === "paragraph" ? "textarea" : "input", {
    ref,
    "aria-label": label,
    dir: "auto",
    placeholder,
    ...(shape === "number" ? { inputMode: "decimal", class: "number" } : { rows: 2 }),
    onInput: () => !waits && (mayBeEmpty || typed() !== "") && onText(typed(), run),
    onFocus: selectSample,
    onPointerDown: () => (isEntering.current = document.activeElement !== ref.current),
    // In Firefox and WebKit a press places its caret after the focus has come. A drag keeps its selection.
    onClick() {
      const isCaret = ref.current?.selectionStart === ref.current?.selectionEnd;
      if (isEntering.current && isCaret) selectSample();
    },
    onBlur: finish,
    onKeyDown(event: KeyboardEvent) {
      // What is not yet in the text is the browser's to undo.
      if (typed() !== value && event.key === "z") event.stopPropagation();
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      finish();
    },
  });
}

export type Choice = readonly [value: string, text: string];

export interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: () => readonly Choice[];
  onPick(value: string): void;
  /** What it shows while its value is empty, if that is no choice. */
  readonly prompt?: string;
  /** The last entry, which does something instead of being a value. */
  readonly further?: { readonly text: string; run(): void } | undefined;
  /** Its choices are too many to list until they are wanted. */
  readonly isLong?: boolean;
}

const FURTHER = "\n";

export function Select(props: SelectProps): JSX.Element {
  const { label, value, onPick, prompt = "Choose…", further, isLong } = props;
  const [isOpen, setOpen] = useState(false);
  const choices = isLong && !isOpen ? [] : props.choices();
  const known = choices.find(([each]) => each.toLowerCase() === value.toLowerCase());
  const all: Choice[] = [
    ...(known ? [] : [[value, value || prompt] as const]),
    ...choices,
    ...(further ? [[FURTHER, further.text] as const] : []),
  ];
  return h(
    "select",
    {
      "aria-label": label,
      value: known?.[0] ?? value,
      onPointerDown: () => setOpen(true),
      onFocus: () => setOpen(true),
      onChange({ currentTarget }: Event & { currentTarget: HTMLSelectElement }) {
        const picked = currentTarget.value;
        // The text decides what it shows next.
        currentTarget.value = known?.[0] ?? value;
        if (picked === FURTHER) further?.run();
        else onPick(picked);
      },
    },
    all.map(([each, text]) => h("option", { key: each, value: each }, text)),
  );
}

export function action(text: string, onClick: () => void, className: string = ""): JSX.Element {
  return h("button", { type: "button", class: className, onClick }, text);
}

/** A small button whose sign needs a name. */
export function sign(text: string, label: string, onClick: () => void): JSX.Element {
  return h(
    "button",
    { type: "button", class: "sign", "aria-label": label, title: label, onClick },
    text,
  );
}

/** Its controls name themselves, so the caption is only for the eye. */
export function captioned(caption: string, ...children: ComponentChildren[]): JSX.Element {
  return h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, caption), ...children);
}

export function row(...children: ComponentChildren[]): JSX.Element {
  return h("div", { class: "controls" }, ...children);
}

import {
  type Completion,
  type CompletionSource,
  insertCompletionText,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { type Name, offerAfter } from "../../../project/offers";
import type { Workbench } from "../Workbench";
import { vocabularyOf } from "./vocabulary";

export function completeNames(bench: Workbench): CompletionSource {
  return ({ state, pos, explicit }) => {
    const line = state.doc.lineAt(pos);
    const typed = line.text.slice(0, pos - line.from);
    const isBackground = line.number === bench.snapshot.source.background?.number;
    const offer = offerAfter(typed, isBackground, vocabularyOf(bench.project, bench.snapshot));
    if (offer === null) return null;
    const hasBegun = offer.from < typed.length || /[^\s:：,]$/.test(typed);
    if (!explicit && (offer.role === "word" || !hasBegun)) return null;
    const tail = /^[\p{L}\p{N}_@]*/u.exec(line.text.slice(typed.length))?.[0] ?? "";
    return {
      from: line.from + offer.from,
      to: pos + tail.length,
      options: offer.names.map(toOption),
    };
  };
}

function toOption({ onPick, ...name }: Name): Completion {
  if (onPick === undefined) return { ...name, boost: 1 };
  return {
    ...name,
    apply(view, completion, from, to) {
      view.dispatch({
        ...insertCompletionText(view.state, name.label, from, to),
        annotations: pickedCompletion.of(completion),
      });
      onPick();
    },
  };
}

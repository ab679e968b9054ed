// The page of report.html.
import "./review.css";
import { element } from "../dom";
import { currentAddress } from "./addresses";
import { classScreen } from "./classScreen";
import { EntryStore } from "./EntryStore";
import { MarkBook } from "./MarkBook";
import { storageNotice } from "./notices";
import { pairScreen } from "./pairScreen";
import { Review } from "./Review";
import { Selection } from "./Selection";
import { studentScreen } from "./studentScreen";
import { toolbar } from "./toolbar";
import type { Screen } from "./View";

const review = new Review();
const book = new MarkBook(review, new EntryStore(review.report.classId), refresh);
const desk = { review, book, selection: new Selection(review, book, refresh) };
const [header, warning] = [toolbar(desk), storageNotice(desk)];
const main = element("main");

/** It is kept, so that coming back finds it as it was left. */
const overview = classScreen(desk);
let overviewScroll = 0;
let screen: Screen | null = null;

function refresh(): void {
  for (const view of [header, warning, screen]) view?.refresh();
}

function screenAtAddress(): Screen {
  const { student, pair: place } = currentAddress();
  const person = student === null ? undefined : book.personOf(student);
  const pair = review.report.pairs[place];
  if (person) return studentScreen(desk, person);
  return pair ? pairScreen(desk, pair, place) : overview;
}

function show(): void {
  if (screen === overview) overviewScroll = scrollY;
  screen = screenAtAddress();
  document.title = `${screen.title} · Class review`;
  main.replaceChildren(screen.element);
  refresh();
  scrollTo(0, screen === overview ? overviewScroll : 0);
}

/** Keeps the focus on the same control if the next screen has it, so that marking needs no mouse. */
function showAndRefocus(): void {
  const same = document.activeElement?.id ?? "";
  show();
  const target = document.getElementById(same) ?? main.querySelector("h1");
  target?.focus({ preventScroll: true });
  if (target instanceof HTMLInputElement) target.select();
}

function directionOf(event: KeyboardEvent): "next" | "previous" | null {
  if (event.ctrlKey || event.metaKey) {
    if (event.key !== "Enter" || event.target instanceof HTMLAnchorElement) return null;
    return event.shiftKey ? "previous" : "next";
  }
  if (event.altKey || document.activeElement?.matches("input, textarea")) return null;
  const key = event.key.toLowerCase();
  return key === "j" ? "next" : key === "k" ? "previous" : null;
}

window.addEventListener("keydown", (event) => {
  const direction = directionOf(event);
  const address = direction && screen?.[direction];
  if (!address) return;
  event.preventDefault();
  // At once, and not on hashchange: the very next key belongs to the next student.
  history.pushState(null, "", address);
  showAndRefocus();
});
window.addEventListener("hashchange", showAndRefocus);

history.scrollRestoration = "manual";
header.element.append(warning.element);
document.body.append(header.element, main);
show();

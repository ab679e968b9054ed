// A close-up that holds no things: a picture, a note, or both.
import { button, element } from "../../dom";
import { showModal } from "../../modal";
import { dress } from "../dress";
import { panelMakers } from "../makers";
import "./look.css";

panelMakers().look = ({ picture, box, words, paragraphs }, { title, panel }, kit) => {
  const { t, pictureUrl } = kit;
  const src = picture === null ? null : pictureUrl(picture);
  const back = button(t("panel-back"), "back", () => dialog.close());
  const shown = element("div", { class: "shown" });
  const dialog = element("dialog", { class: "look", "aria-label": title }, back, shown);
  if (src !== null) {
    const image = element("img", { src, alt: words || title, id: "look-picture" });
    const style = `--shape:${box.width / box.height}`;
    shown.append(element("div", { class: "mount", style }, image));
  }
  const lines = paragraphs.map((text) => element("p", { dir: "auto" }, text));
  const paper = element(
    "div",
    { class: "paper", id: "look-note", tabindex: "0" },
    element("div", {}, ...lines),
  );
  dress(paper, panel, kit);
  if (lines.length > 0) shown.append(paper);
  dialog.setAttribute("aria-describedby", "look-picture look-note");

  // It fills the window, so "outside" is wherever there is neither picture nor paper.
  let beganOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    beganOutside = target instanceof Element && target.closest("img, .paper") === null;
  });
  dialog.addEventListener("click", ({ detail }) => beganOutside && detail < 2 && dialog.close());
  dialog.addEventListener("keydown", (event) => {
    // The key that opened it may still be down.
    if (event.key === "Enter" && event.repeat) event.preventDefault();
  });
  showModal(dialog);
  if (paper.scrollHeight > paper.clientHeight) paper.focus();
  return dialog;
};

import { NAME_TAKEN, usableName } from "../../project/naming";
import { openDialog } from "../dialog";
import { element } from "../dom";

/** What is wrong with a name, if anything. */
export function faultIn(name: string, isTaken: boolean): string | null {
  if (isTaken) return NAME_TAKEN;
  return usableName(name) === name
    ? null
    : "Start with a letter or a digit. Spaces, - and _ may follow.";
}

export function askName(
  title: string,
  faultOf: (name: string) => string | null,
  onName: (name: string) => void,
): HTMLDialogElement {
  const input = element("input", {
    required: "",
    maxlength: "60",
    autofocus: "",
    autocapitalize: "off",
  });
  const fault = element("p", { class: "fault", role: "alert" });
  const row = element(
    "div",
    { class: "row" },
    element("label", {}, "Name ", input),
    element("button", {}, "OK"),
  );
  const form = element("form", {}, row, fault);
  const dialog = openDialog(title, "", form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const name = input.value.normalize("NFC").trim();
    fault.textContent = faultOf(name);
    if (fault.textContent !== "") return;
    dialog.close();
    onName(name);
  });
  return dialog;
}

import { contains } from "../room/game/geometry";

/** Shows a dialog until it is closed, which a click outside it does too. */
export function showModal(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean =>
    target === dialog && !contains(dialog.getBoundingClientRect(), { x, y });
  // Safari has no closedby attribute. A drag that only ends outside must not close it.
  let beganOutside = false;
  dialog.onpointerdown = (event) => void (beganOutside = isOutside(event));
  dialog.onclick = (event) => {
    // The first half of a double click may have opened it.
    if (beganOutside && isOutside(event) && event.detail < 2) dialog.close();
  };
  dialog.onclose = () => dialog.open || dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
}

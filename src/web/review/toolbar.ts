import { gradebookCsv } from "../../review/gradebook";
import type { Row } from "../../review/marks";
import { uploadCsv } from "../../review/upload";
import { button, element } from "../dom";
import { download } from "../files";
import { CLASS_ADDRESS } from "./addresses";
import { counted } from "./text";
import type { Desk, View } from "./View";

export const NEXT_RUN =
  "Save gradebook.csv into the results folder, under any name that starts with “gradebook”. " +
  "The next run reads it, and puts your marks and comments into the students’ feedback.";

export function toolbar({ review, book }: Desk): View {
  const { gradebook, upload } = review.report;
  const rows = (): Row[] => review.people.map((person) => book.rowOf(person));
  const state = element("p", { class: "state", role: "status" });
  let hasDownloaded = false;

  const buttons = [
    button("Download gradebook.csv", "primary", () => {
      const csv = gradebookCsv({ ...gradebook, rows: rows() }, book.overrides());
      download("gradebook.csv", "text/csv", csv);
      hasDownloaded = true;
      book.noteDownload();
    }),
  ];
  if (upload !== null) {
    const save = (): void => download("upload.csv", "text/csv", uploadCsv(upload, rows()));
    buttons.push(button("Download upload.csv", "", save));
  }

  window.addEventListener("beforeunload", (event) => {
    if (book.isStorageFailing && book.undownloaded().length > 0) event.preventDefault();
  });

  return {
    element: element(
      "header",
      { class: "toolbar" },
      element("a", { class: "home", href: CLASS_ADDRESS }, "Class review"),
      state,
      ...buttons,
    ),
    refresh(): void {
      const waiting = new Set(book.undownloaded().map(({ person }) => person)).size;
      const text =
        waiting > 0
          ? `Marks for ${counted(waiting, "student")} are not downloaded yet.`
          : hasDownloaded
            ? NEXT_RUN
            : "";
      // A screen reader would say it again at every key.
      if (state.textContent !== text) state.textContent = text;
      state.classList.toggle("waiting", waiting > 0);
    },
  };
}

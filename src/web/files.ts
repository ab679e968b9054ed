import { element } from "./dom";

export function download(name: string, type: string, content: string | Uint8Array): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  element("a", { href: url, download: name.replace(/[\\/:*?"<>|]/g, "-") }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** Opens the browser's file chooser. `attributes` are those of a file input. */
export function chooseFiles(
  attributes: Readonly<Record<string, string>>,
  onChosen: (files: File[]) => void,
): void {
  const input = element("input", { type: "file", ...attributes });
  input.addEventListener("change", () => onChosen([...(input.files ?? [])]));
  input.click();
}

/** A picture that a classic room names, and what it is there. */
export interface PictureUse {
  readonly name: string;
  readonly line: number;
  readonly role: "background" | "click" | "drag";
}

/** Lists the pictures that the strict loader will ask for. */
export function outlineRoom(text: string): PictureUse[] {
  return text.split(/\r\n|[\r\n]/).flatMap((content, index): PictureUse[] => {
    if (index === 0) return [{ name: content.trim(), line: 1, role: "background" }];
    const [, letter, name] = /^\s*([cd])[^:]*:([^:]*)/i.exec(content) ?? [];
    if (index === 1 || letter === undefined || name === undefined) return [];
    const role = letter.toUpperCase() === "C" ? "click" : "drag";
    return [{ name: name.trim(), line: index + 1, role }];
  });
}

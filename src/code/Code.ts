export interface CodeFile {
  readonly path: string;
  readonly text: string;
}

/** The files of one solution. */
export interface Code {
  readonly language: "typescript" | "java";
  readonly files: readonly CodeFile[];
}

/** A stretch of `Code.files[file].text`. */
export interface Span {
  readonly file: number;
  readonly from: number;
  readonly to: number;
}

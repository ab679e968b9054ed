// All of Processing that the seven classes may know.

/** A loaded picture. */
export interface PImage {
  readonly width: number;
  readonly height: number;
}

/** The window that the game is drawn in, and the mouse over it. */
export interface PApplet {
  readonly mouseX: number;
  readonly mouseY: number;
  /** True for as long as the button is held down. */
  readonly mousePressed: boolean;
  /** Returns the picture at once, given a path such as "images/koala.png". */
  loadImage(path: string): PImage;
  /** Draws a picture with its top left corner at x, y. */
  image(image: PImage, x: number, y: number): void;
  /** Sets the size of the window. */
  size(width: number, height: number): void;
}

let output = (line: string): void => console.log(line);

/** Prints a line, as System.out.println does in Java. */
export function println(line: string): void {
  output(line);
}

/** Sends all later lines to `write` instead of the console. */
export function setOutput(write: (line: string) => void): void {
  output = write;
}

/** Who a row of the gradebook is. Whatever is not known is "". */
export interface Student {
  readonly name: string;
  /** The download's own: Canvas's user id, Moodle's participant, Gradescope's SID. */
  readonly id: string;
  readonly email: string;
  /** Their row in `Upload.rows`, if a roster was given and has them. */
  readonly rosterRow?: number;
}

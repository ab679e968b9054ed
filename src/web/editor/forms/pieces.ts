// The answers, choices, pairs, groups, steps or dials of a question.
import { h, type JSX } from "preact";
import { useRef } from "preact/hooks";
import { changeField, escaped } from "../../../project/edits/fields";
import { sampleSettings } from "../../../project/samples";
import type { PuzzleShape } from "../../../room/game/puzzle";
import type { Field } from "../../../room/text/Field";
import { parseParts, pictureIn, textOf } from "../../../room/text/pieces";
import { choosePicture } from "../media/choosers";
import { row, sign, TextInput } from "./controls";
import { NamePicker } from "./NamePicker";
import type { Slot } from "./Slot";

/** As it is written, and as the author reads it. */
interface Piece {
  readonly raw: string;
  readonly text: string;
  readonly picture?: string | undefined;
}

/** Null removes a piece. */
type OnPiece = (piece: Piece | null, run?: string) => void;

interface Props {
  readonly slot: Slot;
  readonly index: number;
  readonly shape: PuzzleShape;
  /** The last piece has been removed. */
  readonly onEmpty?: (() => void) | undefined;
}

/** A box is removed as the author leaves it for another, which must not then show its neighbour's piece. */
interface RowKeys {
  readonly row: object;
  readonly boxes: object[];
}

/** A list ends in an empty box, and typing there adds to it. */
export function PieceList({ slot, index, shape, onEmpty }: Props): JSX.Element {
  const pieceOf = (field: Field): Piece => ({
    raw: field.raw,
    text: textOf(field),
    picture: shape.isTyped ? undefined : pictureIn(field)?.raw,
  });
  const keys = useRef<RowKeys[]>([]).current;
  const field = slot.line.fields[index];
  const parts = (field ? parseParts(field, shape) : []).map(({ piece, partners }) =>
    [piece, ...(partners ?? [])].map(pieceOf),
  );

  function write(all: readonly (readonly Piece[])[], run?: string): void {
    const texts = all
      .filter((pieces) => pieces.length > 0)
      .map((pieces) => pieces.map(({ raw }) => raw))
      .map(([first, ...partners]) =>
        partners.length > 0 ? `${first} = ${partners.join(", ")}` : first,
      );
    // Without a bar, one word would be read as a dial for each letter.
    const end = shape.hasDials && texts.length === 1 ? " |" : "";
    if (texts.length === 0) onEmpty?.();
    else slot.edit([changeField(slot.line, index, texts.join(" | ") + end)], run);
  }

  function partRow(pieces: readonly Piece[], part: number): JSX.Element {
    const name = `${shape.part} ${part + 1}`;
    const own = (keys[part] ??= { row: {}, boxes: [] });
    const setAt =
      (position: number): OnPiece =>
      (piece, run) => {
        const changed = piece
          ? pieces.toSpliced(position, 1, piece)
          : position
            ? pieces.toSpliced(position, 1)
            : [];
        if (changed.length === 0) keys.splice(part, 1);
        else if (piece === null) own.boxes.splice(position, 1);
        write(parts.toSpliced(part, 1, changed), run);
      };
    const partners =
      !shape.partners || pieces.length === 0 ? 0 : shape.partners === "one" ? 1 : pieces.length;
    const boxes = Array.from({ length: 1 + partners }, (_, position) =>
      h(PieceBox, {
        key: (own.boxes[position] ??= {}),
        slot,
        shape,
        piece: pieces[position],
        label: position === 0 ? name : `${name}, partner ${position}`,
        prompt: position === 0 ? `Add ${shape.part}` : "Goes with…",
        isPartner: position > 0,
        onPiece: setAt(position),
      }),
    );
    const earlier = parts[part - 1];
    const moveUp = (): void =>
      write(parts.toSpliced(part - 1, 2, pieces as Piece[], earlier ?? []));
    return h(
      "li",
      { key: own.row },
      row(
        h("div", { class: "part" }, boxes),
        pieces.length > 0 && earlier && !shape.partners && sign("↑", `Move ${name} up`, moveUp),
        pieces.length > 0 &&
          (parts.length > 1 || onEmpty) &&
          sign("✕", `Remove ${name}`, () => setAt(0)(null)),
      ),
    );
  }
  return h(
    "ul",
    { class: "pieces" },
    [...parts, ...(parts.length < shape.most ? [[]] : [])].map(partRow),
  );
}

interface BoxProps extends Pick<Props, "slot" | "shape"> {
  readonly piece: Piece | undefined;
  readonly label: string;
  readonly prompt: string;
  readonly isPartner: boolean;
  readonly onPiece: OnPiece;
}

function PieceBox({
  slot,
  shape,
  piece,
  label,
  prompt,
  isPartner,
  onPiece,
}: BoxProps): JSX.Element {
  const onPicture = (name: string): void =>
    onPiece({ raw: `[${name}]`, text: name, picture: name });
  function onText(text: string, run?: string): void {
    const signs = !shape.partners
      ? /[|｜]/g
      : isPartner && shape.partners === "several"
        ? /[|｜=＝,]/g
        : /[|｜=＝]/g;
    const raw = escaped(text)
      .replace(signs, "\\$&")
      .replace(/^\[/, shape.isTyped ? "[" : "\\[");
    onPiece({ raw, text }, run);
  }
  if (piece?.picture !== undefined)
    return row(
      h(NamePicker, { slot, role: "picture", label, value: piece.picture, onPick: onPicture }),
      sign("Text", `Make ${label} text`, () => onText(piece.picture ?? "")),
    );
  return row(
    h(TextInput, {
      label,
      value: piece?.text ?? "",
      placeholder: prompt,
      samples: sampleSettings(slot.line.kind),
      onText,
      onClear: () => onPiece(null),
    }),
    !shape.isTyped &&
      (piece === undefined || shape.hasDials) &&
      sign("Picture", `Make ${label} a picture`, () => choosePicture(slot.bench, onPicture)),
  );
}

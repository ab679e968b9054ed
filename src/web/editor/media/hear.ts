import { soundTypeOf } from "../../../room/files/Assets";

const player = new Audio();
let playing: { readonly bytes: Uint8Array; readonly onEnd: () => void } | null = null;
player.onended = player.onerror = hush;

/** Plays a sound in place of any other, or stops it if it is playing. `button` shows which. */
export function toggleSound(bytes: Uint8Array, button: HTMLElement): void {
  const wasPlaying = playing?.bytes === bytes;
  hush();
  if (wasPlaying) return;
  playing = { bytes, onEnd: () => (button.ariaPressed = "false") };
  button.ariaPressed = "true";
  player.src = URL.createObjectURL(
    new Blob([bytes as BlobPart], { type: soundTypeOf(bytes) ?? "" }),
  );
  // It rejects when it is cut short. A sound that cannot be played ends in `onerror`.
  player.play().catch(() => {});
}

export function hush(): void {
  player.pause();
  URL.revokeObjectURL(player.src);
  playing?.onEnd();
  playing = null;
}

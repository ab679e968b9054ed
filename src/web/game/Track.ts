import { fromBase64 } from "../../export/gameBundle";

const FADE_SECONDS = 1.5;
/** Under the game's other sounds. */
const LOUDNESS = 0.5;
/**
 * An audio element leaves a gap when it loops, so a short piece is decoded whole. That takes 23 MB a
 * minute, so a longer one stays in its element.
 */
const LONGEST_DECODED_SECONDS = 90;

/** One piece of music, looped. It fades through Web Audio, because iOS ignores an element's volume. */
export class Track {
  private readonly volume: GainNode;
  private readonly audio: HTMLAudioElement;
  private source: AudioBufferSourceNode | MediaElementAudioSourceNode | null = null;
  private isPaused: boolean = false;
  private isOver: boolean = false;

  constructor(
    private readonly context: AudioContext,
    readonly url: string,
  ) {
    this.volume = new GainNode(context, { gain: 0 });
    this.volume.connect(context.destination);
    this.audio = Object.assign(new Audio(url), { loop: true });
    this.audio.addEventListener("loadedmetadata", () => void this.start(), { once: true });
    this.audio.load();
  }

  /** A decoded piece rests with its context, but an element would play on unheard. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (!(this.source instanceof MediaElementAudioSourceNode)) return;
    if (isPaused) this.audio.pause();
    else this.audio.play().catch(() => {});
  }

  fadeOut(): void {
    this.isOver = true;
    this.fadeTo(0);
    // The audio clock may lag behind the page's, and a fade that is cut short clicks.
    setTimeout(
      () => {
        if (this.source instanceof AudioBufferSourceNode) this.source.stop();
        this.volume.disconnect();
        this.audio.removeAttribute("src");
        this.audio.load();
      },
      2 * FADE_SECONDS * 1000,
    );
  }

  private async start(): Promise<void> {
    const { context, audio } = this;
    const buffer = audio.duration <= LONGEST_DECODED_SECONDS ? await this.decode() : null;
    if (this.isOver) return;
    this.source = buffer
      ? new AudioBufferSourceNode(context, { buffer, loop: true })
      : context.createMediaElementSource(audio);
    this.source.connect(this.volume);
    if (this.source instanceof AudioBufferSourceNode) this.source.start();
    this.setPaused(this.isPaused);
    this.fadeTo(LOUDNESS);
  }

  private decode(): Promise<AudioBuffer | null> {
    const bytes = fromBase64(this.url.slice(this.url.indexOf(",") + 1));
    return this.context.decodeAudioData(bytes.buffer as ArrayBuffer).catch(() => null);
  }

  private fadeTo(loudness: number): void {
    const { gain } = this.volume;
    const [now, present] = [this.context.currentTime, gain.value];
    gain.cancelScheduledValues(now).setValueAtTime(present, now);
    gain.linearRampToValueAtTime(loudness, now + FADE_SECONDS);
  }
}

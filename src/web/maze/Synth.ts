/** A MIDI note number (0 is a rest), its length in seconds, and a note to slide to. */
export type Note = readonly [pitch: number, seconds: number, slideTo?: number];

const VOLUME = 0.12;
const ATTACK_SECONDS = 0.005;
const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export class Synth {
  private context: AudioContext | null = null;
  private output: GainNode | null = null;
  private isMuted: boolean = false;

  /** Browsers allow sound only once the player has pressed something. Resolves when it is allowed. */
  async wake(): Promise<void> {
    if (typeof AudioContext !== "undefined") await (this.context ??= new AudioContext()).resume();
  }

  play(notes: readonly Note[] = []): void {
    const { context } = this;
    // A stopped context would save its notes up, and play them all at once later.
    if (context?.state !== "running" || this.isMuted) return;
    if (this.output === null) (this.output = context.createGain()).connect(context.destination);
    let start = context.currentTime;
    for (const [pitch, seconds, slideTo] of notes) {
      const end = start + seconds;
      if (pitch > 0) {
        const [tone, envelope] = [context.createOscillator(), context.createGain()];
        tone.type = "triangle";
        tone.frequency.setValueAtTime(hertzOf(pitch), start);
        tone.frequency.exponentialRampToValueAtTime(hertzOf(slideTo ?? pitch), end);
        envelope.gain.setValueAtTime(0, start);
        envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS);
        envelope.gain.linearRampToValueAtTime(0, end);
        tone.connect(envelope).connect(this.output);
        tone.start(start);
        tone.stop(end);
      }
      start = end;
    }
  }

  /** Cuts off whatever is sounding. */
  hush(): void {
    this.output?.disconnect();
    this.output = null;
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    if (isMuted) this.hush();
  }

  close(): void {
    void this.context?.close();
  }
}

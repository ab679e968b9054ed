import { Track } from "./Track";

/** Plays one piece at a time, from the first gesture on, and rests whenever it should not be heard. */
export class Music {
  private context: AudioContext | null = null;
  private wanted: string | null = null;
  private track: Track | null = null;
  private hasGesture: boolean = false;
  private isMuted: boolean = false;
  private isInView: boolean = true;

  constructor() {
    // Every gesture counts, since Safari may refuse a new piece until the next one.
    for (const type of ["pointerup", "touchend", "keydown"])
      document.addEventListener(type, () => ((this.hasGesture = true), this.update()), true);
    document.addEventListener("visibilitychange", () => this.update());
  }

  /** The piece that is playing already goes on unbroken. */
  play(url: string | null): void {
    if (url === this.wanted) return;
    this.wanted = url;
    this.update();
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.update();
  }

  setInView(isInView: boolean): void {
    this.isInView = isInView;
    this.update();
  }

  private update(): void {
    const { wanted } = this;
    const isHeard = this.hasGesture && this.isInView && !this.isMuted && !document.hidden;
    if (this.track !== null && this.track.url !== wanted) {
      this.track.fadeOut();
      this.track = null;
    }
    if (isHeard && wanted !== null)
      this.track ??= new Track((this.context ??= new AudioContext()), wanted);
    this.track?.setPaused(!isHeard);
    void (isHeard ? this.context?.resume() : this.context?.suspend());
  }
}

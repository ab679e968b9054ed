import type { BundledAsset } from "../../export/gameBundle";
import { Music } from "./Music";

export class Sounds {
  readonly music: Music = new Music();
  private urls: ReadonlyMap<string, string> = new Map();
  private readonly elements = new Map<string, HTMLAudioElement>();
  private isMuted: boolean = false;

  constructor(sounds: readonly BundledAsset[]) {
    this.setSounds(sounds);
  }

  setSounds(sounds: readonly BundledAsset[]): void {
    this.urls = new Map(sounds.map(({ name, url }) => [name, url]));
  }

  play(name: string): void {
    const url = this.urls.get(name);
    if (this.isMuted || url === undefined) return;
    const audio = this.elements.get(url) ?? new Audio(url);
    this.elements.set(url, audio);
    audio.currentTime = 0;
    // A sound that the browser refuses is dropped, not kept for later.
    audio.play().catch(() => {});
  }

  playMusic(name: string | null): void {
    this.music.play(name === null ? null : (this.urls.get(name) ?? null));
  }

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.music.setMuted(isMuted);
    if (isMuted) this.stop();
  }

  /** The music goes on. */
  stop(): void {
    for (const audio of this.elements.values()) audio.pause();
  }
}

import type { BundledAsset } from "../../export/gameBundle";

export class Sounds {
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

  setMuted(isMuted: boolean): void {
    this.isMuted = isMuted;
    if (isMuted) this.stop();
  }

  stop(): void {
    for (const audio of this.elements.values()) audio.pause();
  }
}

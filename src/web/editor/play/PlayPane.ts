import { type Entry, movesTo } from "../../../adventure/session/history";
import { bundleGame, type BundledPicture } from "../../../export/gameBundle";
import { shrinkPhotos } from "../../../export/shrinkPhotos";
import type { Project } from "../../../project/Project";
import { formatProblem, isError } from "../../../room/problems/problem";
import type { Reading } from "../../../room/readGame";
import { countMoves, describeLoss } from "../../../solver/describe";
import type { Step } from "../../../solver/Step";
import { element } from "../../dom";
import { GamePage } from "../../game/GamePage";
import { Player } from "../../game/Player";
import { runGamePage } from "../../game/runGamePage";
import { Sounds } from "../../game/Sounds";
import { loadPictures } from "../../loadPictures";
import { muteButton } from "../../muteButton";
import type { P5Applet } from "../../P5Applet";
import type { Picture } from "../../Picture";
import type { Stage } from "../../Stage";
import { shrinkPhoto } from "../media/redraw";
import type { Workbench } from "../Workbench";

interface Running {
  readonly player: Player;
  readonly stage: Stage;
  readonly applet: P5Applet;
}

const SLOWEST_STEP_MS = 700;
const LONGEST_SHOW_MS = 6000;

/** The real player. After an edit it replays the author's moves. */
export class PlayPane {
  private readonly page: GamePage = new GamePage(element("span"), []);
  readonly root: HTMLElement = element(
    "div",
    { class: "play-pane", tabindex: "-1" },
    this.page.root,
  );
  private readonly sounds: Sounds = new Sounds([]);
  private running: Promise<Running> | null = null;
  /** Only playing changes this, so a half-typed name does not lose the moves that use it. */
  private played: Entry | null = null;
  private shown: Reading | null = null;
  private showing: Promise<Running | null> = Promise.resolve(null);
  private decoded = new Map<string, BundledPicture & { readonly picture: Promise<Picture[]> }>();
  private showTimer: number = 0;

  private project: Project | null = null;

  constructor(
    private readonly bench: Workbench,
    private readonly comeIntoView: () => void,
  ) {
    this.page.toolbar.append(muteButton((isMuted) => this.sounds.setMuted(isMuted)));
    for (const type of ["pointerdown", "keydown"])
      this.root.addEventListener(type, () => this.stopShow());
  }

  show(): void {
    void this.open();
  }

  showWalkthrough(): void {
    const steps = this.bench.proof?.walkthrough;
    if (steps) void this.demonstrate(steps, "That is the walkthrough.");
  }

  showDeadEnd(index: number): void {
    const steps = this.bench.proof?.deadEnds[index];
    const { game } = this.bench.snapshot.reading;
    if (steps) void this.demonstrate(steps, `This is the dead end. ${describeLoss(game, steps)}`);
  }

  private forgetMoves(): void {
    this.stopShow();
    this.played = null;
    this.shown = null;
    void this.running?.then(({ player }) => (player.beforeRestarts = []));
  }

  /** Resolves to null if the game cannot be played, or has been edited again meanwhile. */
  private open(): Promise<Running | null> {
    const { reading } = this.bench.snapshot;
    if (this.project !== (this.project = this.bench.project)) this.forgetMoves();
    if (reading !== this.shown) this.showing = this.load((this.shown = reading));
    return this.showing;
  }

  private async load(reading: Reading): Promise<Running | null> {
    this.stopShow();
    const { pictures, sounds } = bundleGame(await shrinkPhotos(reading, shrinkPhoto));
    const [running, decoded] = await Promise.all([
      (this.running ??= this.start()),
      this.decode(pictures),
    ]);
    if (reading !== this.shown) return null;
    this.page.toolbar.inert = !reading.isPlayable;
    if (!reading.isPlayable) {
      running.stage.stop();
      this.page.showFailure(
        "Mend this to play",
        reading.problems.filter(isError).map(formatProblem),
      );
      return null;
    }
    running.applet.setPictures(decoded);
    running.player.panels.pictures = pictures;
    this.sounds.setSounds(sounds);
    running.player.open(reading.game, this.played === null ? [] : movesTo(this.played));
    const { misfits } = running.player.session;
    if (misfits.length > 0)
      this.page.log.add(`Left out, since the edit: ${countMoves(misfits)}.`, "note");
    return running;
  }

  /** Starts afresh, and makes the moves one by one. The author's own are an Undo away. */
  private async demonstrate(steps: readonly Step[], lastWord: string): Promise<void> {
    this.comeIntoView();
    const running = await this.open();
    if (running === null) return;
    const { player } = running;
    const waiting = [...steps];
    player.restart();
    this.stopShow();
    this.showTimer = window.setInterval(
      () => {
        const step = waiting.shift();
        if (step !== undefined) player.perform(step);
        if (waiting.length > 0) return;
        this.stopShow();
        this.page.log.add(lastWord, "hint");
      },
      Math.min(SLOWEST_STEP_MS, LONGEST_SHOW_MS / steps.length),
    );
  }

  private stopShow(): void {
    clearInterval(this.showTimer);
  }

  private start(): Promise<Running> {
    return new Promise((resolve) => {
      void runGamePage(this.page, [], (stage, applet) => {
        const player = new Player(this.page, stage, applet, this.sounds);
        player.onChange = () => (this.played = player.session.latest);
        this.root.addEventListener(
          "keydown",
          (event) => this.shown?.isPlayable && player.onKey(event),
        );
        resolve({ player, stage, applet });
      });
    });
  }

  private async decode(pictures: readonly BundledPicture[]): Promise<Picture[]> {
    const before = this.decoded;
    this.decoded = new Map(
      pictures.map((bundled) => {
        const known = before.get(bundled.name);
        const warn = (warning: string): void => this.page.log.add(warning, "warning");
        return [
          bundled.name,
          known?.url === bundled.url && known.width === bundled.width
            ? known
            : { ...bundled, picture: loadPictures([bundled], warn) },
        ];
      }),
    );
    return (await Promise.all([...this.decoded.values()].map(({ picture }) => picture))).flat();
  }
}

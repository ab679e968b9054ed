import { entriesTo, type Entry, movesTo } from "../../../adventure/session/history";
import type { SavedMove } from "../../../adventure/session/SavedMove";
import { Session } from "../../../adventure/session/Session";
import { bundleGame, type BundledPicture } from "../../../export/gameBundle";
import { shrinkPhotos } from "../../../export/shrinkPhotos";
import type { Project } from "../../../project/Project";
import { formatProblem, isError } from "../../../room/problems/problem";
import type { Reading } from "../../../room/readGame";
import { countMoves, describeLoss } from "../../../solver/describe";
import type { Step } from "../../../solver/Step";
import { element } from "../../dom";
import type { GamePage } from "../../game/GamePage";
import type { Player } from "../../game/Player";
import { loadPictures } from "../../loadPictures";
import type { Picture } from "../../Picture";
import { shrinkPhoto } from "../media/redraw";
import { adviceOn } from "../proof/advice";
import { placeName } from "../proof/placeName";
import type { Workbench } from "../Workbench";
import { Inspector } from "./Inspector";
import "./play.css";
import { Theatre } from "./Theatre";
import { type Playing, TitleCard } from "./TitleCard";

const SLOWEST_STEP_MS = 700;
const LONGEST_SHOW_MS = 6000;
const UNHEARD = { onMessage() {}, onSound() {}, onMove() {} };

/** The real player. After an edit it replays the author's moves. */
export class PlayPane {
  private readonly inspector: Inspector = new Inspector((count) => void this.jump(count));
  private readonly seat: HTMLElement = element("div", { class: "seat", tabindex: "-1" });
  private readonly titleCard: TitleCard = new TitleCard(this.seat);
  private readonly faults: HTMLElement = element("div", { class: "faults" });
  private readonly failure: HTMLElement = element(
    "div",
    { class: "failure", role: "alert", tabindex: "0", hidden: "" },
    element("h2", {}, "Mend this to play"),
    this.faults,
  );
  readonly root: HTMLElement = element(
    "div",
    { class: "play-pane" },
    this.inspector.root,
    this.seat,
    this.failure,
  );
  private theatre: Theatre | null = null;
  /** The latest to have played. */
  private player: Player | null = null;
  /** Only playing changes this, so a half-typed name does not lose the moves that use it. */
  private played: Entry | null = null;
  /** Where the latest jump has led. */
  private jumpedTo: Entry | null = null;
  private project: Project | null = null;
  private shown: Reading | null = null;
  private showing: Promise<Playing | null> = Promise.resolve(null);
  private decoded = new Map<string, BundledPicture & { readonly picture: Promise<Picture[]> }>();
  private showTimer: number = 0;

  constructor(
    private readonly bench: Workbench,
    private readonly comeIntoView: () => void,
  ) {
    this.inspector.root.prepend(this.titleCard.button);
    for (const type of ["pointerdown", "keydown"])
      this.root.addEventListener(type, () => this.stopShow());
    this.seat.addEventListener("keydown", (event) => this.player?.onKey(event));
  }

  show(): void {
    const { snapshot, proof } = this.bench;
    const { game, isPlayable } = snapshot.reading;
    this.inspector.showSteps(game, proof?.walkthrough);
    this.failure.hidden = isPlayable;
    this.seat.inert = !isPlayable;
    if (!isPlayable) this.listFaults();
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

  private listFaults(): void {
    const { snapshot } = this.bench;
    const texts = snapshot.reading.problems
      .filter(isError)
      .map((problem) =>
        this.bench.isTextInView()
          ? formatProblem({ ...problem, message: adviceOn(problem, "text") })
          : `${placeName(snapshot, problem)}: ${adviceOn(problem, "form")}`,
      );
    if (this.faults.textContent !== texts.join(""))
      this.faults.replaceChildren(...texts.map((text) => element("p", {}, text)));
  }

  private forgetMoves(): void {
    this.stopShow();
    [this.played, this.shown] = [null, null];
    this.titleCard.forget();
    if (this.player !== null) this.player.beforeRestarts = [];
  }

  /** Resolves to null if the game cannot be played, or has been edited again meanwhile. */
  private open(): Promise<Playing | null> {
    const { reading } = this.bench.snapshot;
    if (this.project !== (this.project = this.bench.project)) this.forgetMoves();
    if (reading !== this.shown) this.showing = this.load((this.shown = reading));
    return this.showing;
  }

  private async load(reading: Reading): Promise<Playing | null> {
    this.stopShow();
    if (!this.theatre?.speaks(reading.language)) {
      this.theatre?.close();
      this.theatre = new Theatre(this.seat, reading.language);
    }
    const { theatre } = this;
    const { page } = theatre;
    const { pictures, sounds } = bundleGame(await shrinkPhotos(reading, shrinkPhoto));
    const [{ player, stage, applet }, decoded] = await Promise.all([
      theatre.running,
      this.decode(pictures, page),
    ]);
    if (reading !== this.shown) return null;
    if (!reading.isPlayable) {
      stage.stop();
      document.documentElement.dataset.state = "failed";
      this.inspector.showValues(null);
      return null;
    }
    player.beforeRestarts = this.player?.beforeRestarts ?? [];
    player.onChange = () => this.follow(player);
    this.player = player;
    theatre.wear(reading.game);
    applet.setPictures(decoded);
    player.panels.pictures = pictures;
    theatre.sounds.setSounds(sounds);
    player.open(reading.game, this.played === null ? [] : movesTo(this.played));
    this.titleCard.follow({ player, page }, reading.game);
    this.inspector.showValues(player.session);
    const { misfits } = player.session;
    if (misfits.length > 0)
      page.log.add(`Left out, since the edit: ${countMoves(misfits)}.`, "note");
    return { player, page };
  }

  private follow({ session }: Player): void {
    this.played = session.latest;
    this.inspector.showValues(session);
    if (this.played !== this.jumpedTo) this.inspector.leaveStep();
  }

  /** One Undo goes back to the author's own moves, however many jumps have followed them. */
  private async jump(count: number): Promise<void> {
    const steps = this.bench.proof?.walkthrough;
    const { player } = (await this.open()) ?? {};
    if (!steps || player === undefined) return;
    this.stopShow();
    this.titleCard.setShown(false);
    const { game, moves } = player.session;
    if (this.played === null || this.played !== this.jumpedTo)
      player.beforeRestarts = [...player.beforeRestarts, moves];
    player.open(game, movesFor(player.session, steps.slice(0, count)));
    this.jumpedTo = asOneStep(player.session.latest);
    player.session.goBackTo(this.jumpedTo);
    this.follow(player);
  }

  /** Starts afresh, and makes the moves one by one. The author's own are an Undo away. */
  private async demonstrate(steps: readonly Step[], lastWord: string): Promise<void> {
    this.comeIntoView();
    const playing = await this.open();
    if (playing === null) return;
    const { player, page } = playing;
    const waiting = [...steps];
    this.titleCard.setShown(false);
    player.restart();
    this.stopShow();
    this.showTimer = window.setInterval(
      () => {
        const step = waiting.shift();
        if (step !== undefined) player.perform(step);
        if (waiting.length > 0) return;
        this.stopShow();
        page.log.add(lastWord, "hint");
      },
      Math.min(SLOWEST_STEP_MS, LONGEST_SHOW_MS / steps.length),
    );
  }

  private stopShow(): void {
    clearInterval(this.showTimer);
  }

  private async decode(pictures: readonly BundledPicture[], page: GamePage): Promise<Picture[]> {
    const before = this.decoded;
    this.decoded = new Map(
      pictures.map((bundled) => {
        const known = before.get(bundled.name);
        const warn = (warning: string): void => page.log.add(warning, "warning");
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

function movesFor({ game }: Session, steps: readonly Step[]): SavedMove[] {
  const session = new Session(game, UNHEARD);
  for (const step of steps) session.perform(step);
  return session.moves;
}

/** The same moves, none of which Undo stops at. */
function asOneStep(last: Entry): Entry {
  return entriesTo(last).reduce((previous, entry) => ({ ...entry, previous, isProgress: false }));
}

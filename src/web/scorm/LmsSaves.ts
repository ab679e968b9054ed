import { sceneOf } from "../../adventure/session/snapshot";
import { readSuspendData, writeSuspendData } from "../../adventure/session/suspendData";
import type { Tally } from "../../adventure/session/tally";
import { type Identity, identityOf, isSameGame } from "../../room/game/identity";
import { t } from "../../words/words";
import { scoreOf } from "../classroom/score";
import type { Classroom, Seat } from "../game/classParts";
import type { Lms } from "./Lms";

/** Keeps a pupil's place in the LMS alone, since the next pupil may use the same browser. */
export class LmsSaves {
  private readonly identity: Identity;
  private isDue: boolean = false;
  private isFailing: boolean = false;

  constructor(
    private readonly seat: Seat,
    private readonly classroom: Classroom,
    private readonly lms: Lms,
  ) {
    this.identity = identityOf(seat.game);
  }

  start(): void {
    const { classroom, lms } = this;
    const { page, player } = this.seat;
    classroom.enrol(lms.pupil);
    classroom.resume(this.open());
    if (!lms.isConnected) return page.log.add(t("lms-unreachable"), "warning");
    if (!lms.isRecording) page.log.add(t("lms-review"), "note");
    player.onChange = () => this.reportSoon();
    this.report();
    window.addEventListener("pagehide", () => {
      this.report();
      lms.finish();
    });
    // A visit that is finished cannot go on, so a page that comes back from the cache begins another.
    window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Returns the tally that goes with what was opened. */
  private open(): Tally | undefined {
    const { page, player, game } = this.seat;
    const startAfresh = (why: string): undefined => {
      player.open(game, []);
      page.log.add(why, "warning");
    };
    if (this.lms.suspendData === "") return startAfresh("");
    const data = readSuspendData(this.lms.suspendData);
    if (typeof data === "string") return startAfresh(t("save-unreadable", { reason: data }));

    const { identity, moves, snapshot, tally } = data;
    const isSame = isSameGame(identity, this.identity);
    player.open(game, moves);
    const { book, misfits } = player.session;
    const scene = snapshot && sceneOf(book, snapshot);
    const fits = scene !== undefined || misfits.length < moves.length;
    if (scene === null || !(isSame ?? fits)) return startAfresh(t("lms-other-game"));
    if (scene !== undefined) player.standAt(scene);
    if (misfits.length > 0) page.log.add(t("lms-misfits"), "warning");
    return tally;
  }

  /** An LMS may hold up the page until its server answers, so the move is painted first. */
  private reportSoon(): void {
    if (document.hidden) return this.report();
    if (!this.isDue) requestAnimationFrame(() => setTimeout(() => this.isDue && this.report()));
    this.isDue = true;
  }

  private report(): void {
    const { page, player } = this.seat;
    this.isDue = false;
    const tally = this.classroom.tally();
    const scores = [...tally.earlier, tally.attempt].flatMap(({ result }) =>
      result ? scoreOf(result) : [],
    );
    const isTaken = this.lms.report(
      writeSuspendData(player.session, this.identity, tally),
      scores.length === 0 ? null : Math.max(...scores),
      performance.now(),
    );
    if (!isTaken && !this.isFailing) page.log.add(t("lms-failing"), "warning");
    if (isTaken && this.isFailing) page.log.add(t("saving-works"), "note");
    this.isFailing = !isTaken;
  }
}

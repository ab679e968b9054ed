import { EscapeRoom } from "../core/EscapeRoom";
import { Thing } from "../core/Thing";
import { at, roomsAround, type ThingData } from "../room/game/game";
import { type Box, centreOf, contains, type Point } from "../room/game/geometry";
import type { Audience } from "./Audience";
import { type Canvas, Lens } from "./Lens";
import { ADJUSTMENTS, type Pose, valueOf } from "./play/adjustments";
import {
  answerToDrops,
  answerToSolved,
  cameToNothing,
  keptInView,
  meantByFinger,
  thingsAt,
} from "./play/answers";
import { carryOut, type Intent } from "./play/intent";
import type { Drop, Move } from "./play/Move";
import { roomOf, type Scene } from "./play/Scene";
import type { Session } from "./session/Session";
import { createThing, type PlacedThing } from "./things/createThing";
import { HeldThing } from "./things/HeldThing";
import { PanelThing } from "./things/PanelThing";
import type { World } from "./things/World";

/** What an adventure needs beyond its canvas. */
export interface Host {
  openPanel(thing: PanelThing): void;
  /** Seconds, for animations. */
  now(): number;
  /** For a host whose updates are irregular: how many a second they should seem to be. */
  readonly updatesPerSecond?: number;
}

/** An EscapeRoom whose things show a session's scene, and turn the pointer's gestures into moves. */
export class Adventure extends EscapeRoom implements World {
  audience: Audience | null = null;

  private readonly lens: Lens;
  private things = new Map<number, PlacedThing>();
  private items: PlacedThing[] = [];
  /** What the things were made for. */
  private shown: { readonly move: Move; readonly scene: Scene } | null = null;
  private drops: Drop[] = [];
  private wasPressed: boolean = false;
  private isPressNew: boolean = false;
  /** Where the latest press was, and what it found there. */
  private lastPress: (Point & { readonly found: string; readonly room: number }) | null = null;
  private updates: number = 0;

  constructor(
    private readonly canvas: Canvas,
    readonly session: Session,
    private readonly host: Host,
  ) {
    const lens = new Lens(canvas);
    super(lens, () => null);
    this.lens = lens;
  }

  get move(): Move {
    return this.session.move;
  }

  override settings(): void {
    const { game, layout } = this.session;
    this.processing.size(game.size.width, game.size.height + layout.trayHeight);
  }

  override draw(): void {
    const { lens, session, wasPressed } = this;
    if (this.audience !== null) this.attend(this.audience);
    this.wasPressed = lens.mousePressed;
    this.isPressNew = lens.mousePressed && !wasPressed;
    this.drops = [];
    this.arrange();
    this.drawBehindCloseUp();
    super.draw();
    const { tray, size } = session.game;
    if (tray !== null) lens.image(lens.loadPicture(tray), 0, size.height);
    // The item in hand comes last, and so is in front.
    const inHand = ({ data }: PlacedThing): number => Number(this.move.held.includes(data.id));
    for (const item of this.items.toSorted((a, b) => inHand(a) - inHand(b)))
      item.update()?.act(this.allThings);
    if (this.isPressNew && this.isOnVeil()) this.move.goBack();
    if (wasPressed && !lens.mousePressed) this.endGesture();
    else session.tell();
    this.updates++;
  }

  /** Whether it is at hand or not. A thing lasts for one move at most. */
  thing(id: number): PlacedThing {
    this.arrange();
    return this.thingAsItIs(id);
  }

  /** Where a thing is now, even in the middle of a drag. */
  boxOf(thing: ThingData): Box {
    const { layout, scene, held } = this.move;
    const inHand = held.includes(thing.id) ? this.things.get(thing.id) : undefined;
    return inHand instanceof HeldThing ? inHand.box : layout.boxOf(scene, thing);
  }

  /** The pictures that a thing cycles through, and how many a second; null for one an update. */
  animationOf(thing: ThingData): { pictures: readonly string[]; speed: number | null } {
    const { book, state } = this.session;
    const { pictures } = (thing.views.length > 0 && book.viewOf(state, thing)) || thing;
    return { pictures, speed: thing.speed ?? this.host.updatesPerSecond ?? null };
  }

  /** Makes a move without the pointer. Returns false, having done nothing, if it cannot be made. */
  perform(intent: Intent): boolean {
    const move = this.session.attempt((move) => carryOut(move, intent));
    const thing = this.thing(intent.thing);
    if (move?.held.includes(intent.thing) && thing instanceof PanelThing) thing.open();
    return move !== null;
  }

  dress(thing: ThingData, pose?: Pose, slot?: Box): void {
    if (!pose && !slot && thing.pictures.length === 1 && thing.views.length === 0) return;
    const { pictures, speed } = this.animationOf(thing);
    const count = speed === null ? this.updates : Math.floor(this.host.now() * speed);
    const look = { picture: at(pictures, count % pictures.length), pose, slot };
    const flight = slot && this.audience?.flightOf(thing, slot);
    if (!flight) return void (this.lens.look = look);
    const { x, y } = centreOf(flight);
    const place = { x: x - thing.width / 2, y: y - thing.height / 2 };
    this.lens.look = { ...look, slot: flight, place };
  }

  press(): void {
    if (!this.isPressNew) return;
    this.isPressNew = false;
    this.makeAtOnce(() => this.move.pressAt(this.pointer));
  }

  /** Things that were held together are let go as one, when the last of them has reported. */
  letGo(thing: ThingData, isDrag: boolean): void {
    const { move, drops, audience } = this;
    const inHand = new Map(move.held.map((id) => [id, this.boxOf(move.thing(id))]));
    const over = move.layout.over(move.scene, thing.id, inHand, this.pointer);
    const box = this.boxOf(thing);
    const place = audience && isDrag ? keptInView(box, move.layout.pressable) : box;
    drops.push({ thing: thing.id, over, place, isDrag });
    if (drops.length < inHand.size) return;
    this.makeAtOnce(() => {
      const answer = !move.letGo(drops) && audience && answerToDrops(move, drops);
      if (answer) audience.note(answer);
    });
  }

  adjust(thing: ThingData, value: number, isDrag: boolean): void {
    const { move, audience } = this;
    const answer = audience && answerToSolved(move, thing);
    if (answer) return audience.note(answer);
    move.adjust(
      thing.id,
      isDrag && audience?.usesFinger ? meantByFinger(thing, value) : value,
      isDrag,
    );
    const miss = ADJUSTMENTS[thing.kind]?.miss;
    if (isDrag && miss && !move.scene.solved.includes(thing.id))
      audience?.note(miss(Math.round(value)));
  }

  openPanel({ id }: ThingData): void {
    const thing = this.thingAsItIs(id);
    if (thing instanceof PanelThing) this.host.openPanel(thing);
  }

  solve({ id }: ThingData): void {
    this.session.perform({ commands: [{ do: "solve", thing: id }], aside: [] });
  }

  say({ id }: ThingData, option: number): void {
    this.session.perform({ commands: [{ do: "say", thing: id, option }], aside: [] });
  }

  /** The rooms are already read. */
  protected override loadRoom(): void {
    this.arrange();
  }

  private get pointer(): Point {
    return { x: this.lens.mouseX, y: this.lens.mouseY };
  }

  /**
   * The second click of a double-click is unheard if the first has changed what is under it. Quick
   * taps are more often meant, so a second one is unheard only in another room.
   */
  private attend(audience: Audience): void {
    const { canvas, lens, pointer } = this;
    if (!canvas.mousePressed) lens.isDeaf = false;
    else if (!this.wasPressed && !lens.isDeaf) {
      const { layout, scene } = this.session;
      const room = roomOf(scene);
      const found = [room, ...thingsAt(layout, scene, pointer).map(({ id }) => id)].join();
      lens.isDeaf =
        (canvas.isSecondClick === true && found !== this.lastPress?.found) ||
        (audience.isSecondTap === true && room !== (this.lastPress?.room ?? room));
      this.lastPress = { ...pointer, found, room };
    }
    audience.follow(pointer);
  }

  private endGesture(): void {
    if (this.lastPress !== null && cameToNothing(this.move)) this.audience?.shrug(this.lastPress);
    this.session.endMove();
  }

  /** Draws the rooms round a close-up, dimmed, and says where the inherited draw() is to put its picture. */
  private drawBehindCloseUp(): void {
    const { lens } = this;
    const { game, layout, scene } = this.session;
    const rooms = roomsAround(game, roomOf(scene));
    for (const room of rooms.toReversed()) {
      const { background: picture, closeUp } = at(game.rooms, room);
      if (closeUp !== null) {
        lens.image(lens.loadPicture(closeUp.veil), 0, 0);
        lens.look = { picture, pose: undefined, slot: undefined, place: closeUp.box };
      }
      if (room === roomOf(scene)) return;
      lens.image(lens.loadPicture(picture), 0, 0);
      for (const thing of at(scene.lists, room).map((id) => this.move.thing(id))) {
        const { x, y } = layout.boxOf(scene, thing);
        this.dress(thing, ADJUSTMENTS[thing.kind]?.pose(valueOf(scene, thing)));
        lens.image(lens.loadPicture(at(thing.pictures, 0)), x, y);
      }
    }
  }

  private isOnVeil(): boolean {
    const { game, layout, scene } = this.session;
    const { closeUp } = at(game.rooms, roomOf(scene));
    const { pointer } = this;
    return closeUp !== null && !contains(closeUp.box, pointer) && !layout.isInTray(pointer);
  }

  /** As in the assignment, a thing that is revealed joins the list in this very frame. */
  private makeAtOnce(work: () => void): void {
    const { events, scene } = this.move;
    const known = events.length;
    work();
    for (const event of events.slice(known))
      if (event.is === "reveal" && this.move.thing(event.thing).room === roomOf(scene))
        this.allThings.push(this.thingAsItIs(event.thing));
  }

  /** Makes the things anew for each scene and move, but for those in hand, so none is ever reset. */
  private arrange(): void {
    // Things share one PApplet, and another adventure may have run since the last frame.
    Thing.setProcessing(this.lens);
    const { move, scene, game } = this.session;
    if (this.shown?.move === move && this.shown.scene === scene) return;
    this.shown = { move, scene };
    this.things = new Map([...this.things].filter(([id]) => move.held.includes(id)));
    this.backgroundImage = this.lens.loadPicture(at(game.rooms, roomOf(scene)).background);
    this.allThings = at(scene.lists, roomOf(scene)).map((id) => this.thingAsItIs(id));
    this.items = scene.carried.map((id) => this.thingAsItIs(id));
  }

  private thingAsItIs(id: number): PlacedThing {
    const thing = this.things.get(id) ?? createThing(this.move.thing(id), this);
    this.things.set(id, thing);
    return thing;
  }
}

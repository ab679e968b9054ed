// Where the map's rooms and arrows lie.
import { graphlib, layout } from "@dagrejs/dagre";
import type { Box, Point, Size } from "../../../room/game/geometry";

/** All the doors from one room to another. */
export interface Link {
  readonly from: string;
  readonly to: string;
  readonly names: readonly string[];
}

export interface Arrow {
  readonly points: readonly Point[];
  /** For its doors' buttons. */
  readonly label: Box;
}

export interface Plan extends Size {
  readonly rooms: ReadonlyMap<string, Box>;
  /** By `keyOfLink`. A link that has none is listed under its room. */
  readonly arrows: ReadonlyMap<string, Arrow>;
}

export const CARD: Size = { width: 128, height: 112 };
const DOOR = { height: 28, padding: 22, letter: 7, widest: 128 };
/** More arrows than this take seconds to lay out, and cannot be followed by eye. */
const MOST_ARROWS = 60;

export const keyOfLink = ({ from, to }: Omit<Link, "names">): string => `${from}\n${to}`;

/** The first room comes at the top. */
export function planOf(rooms: readonly string[], links: readonly Link[]): Plan {
  const parents = shortestWays(rooms, links);
  const order = new Map([...parents.keys()].map((room, index) => [room, index]));
  const isDrawn = ({ from, to }: Link): boolean =>
    links.length <= MOST_ARROWS || parents.get(to) === from || parents.get(from) === to;
  const isUpward = ({ from, to }: Link): boolean => (order.get(from) ?? 0) > (order.get(to) ?? 0);
  const edgeOf = (link: Link): { v: string; w: string; name: string } => ({
    v: isUpward(link) ? link.to : link.from,
    w: isUpward(link) ? link.from : link.to,
    name: keyOfLink(link),
  });

  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ nodesep: 20, edgesep: 8, ranksep: 36, marginx: 12, marginy: 12 });
  for (const room of rooms) {
    const listed = links.filter((link) => link.from === room && !isDrawn(link));
    const height = CARD.height + DOOR.height * listed.flatMap(({ names }) => names).length;
    graph.setNode(room, { width: CARD.width, height });
  }
  const drawn = links.filter(isDrawn);
  for (const link of drawn) {
    const letters = Math.max(...link.names.map(({ length }) => length));
    const width = Math.min(DOOR.widest, DOOR.padding + DOOR.letter * letters);
    graph.setEdge(edgeOf(link), { width, height: DOOR.height * link.names.length, labelpos: "c" });
  }
  layout(graph);

  const { width, height } = graph.graph() as Size;
  const arrows = drawn.map((link): [string, Arrow] => {
    const edge = graph.edge(edgeOf(link)) as Box & { points: Point[] };
    const points = isUpward(link) ? edge.points.toReversed() : edge.points;
    return [keyOfLink(link), { points, label: fromCentre(edge) }];
  });
  return {
    width,
    height,
    rooms: new Map(rooms.map((room) => [room, fromCentre(graph.node(room) as Box)])),
    arrows: new Map(arrows),
  };
}

/** For each room, nearest first, the room from which it is first reached. */
function shortestWays(
  [start = ""]: readonly string[],
  links: readonly Link[],
): Map<string, string> {
  const parents = new Map([[start, ""]]);
  for (const room of parents.keys())
    for (const { from, to } of links) if (from === room && !parents.has(to)) parents.set(to, room);
  return parents;
}

function fromCentre({ x, y, width, height }: Box): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

import { type Check, inHalf, rankOf } from "./check";
import { FOUNDATION_RULES } from "./offline/foundation";
import { MOUSE_RULES } from "./offline/mouse";
import { ROOM_RULES } from "./offline/room";
import { VISIBLE_RULES } from "./offline/visible";
import { ONLINE_CHECKS } from "./online";

/** The checks that run after the deadline: 20 points. The students' project never holds them. */
const OFFLINE_CHECKS = inHalf(
  "offline",
  [...FOUNDATION_RULES, ...VISIBLE_RULES, ...MOUSE_RULES, ...ROOM_RULES].sort(
    (a, b) => rankOf(a) - rankOf(b),
  ),
);

export const ALL_CHECKS: readonly Check[] = [...ONLINE_CHECKS, ...OFFLINE_CHECKS];

import { join } from "node:path";
import { root } from "./files";

export const SUNDIAL = join(root, "rooms/sundial");

/** Moves are "thing" to click, "item>target", "panel!" to solve, "talker:option" or "back". */
export const TO_THE_RING = [
  "cane hook cane>hook crook>glint pointer>bareDial orangeryDoor! crook>blind",
  "pots secondTap thirdTap fifthTap pump back sewingBox! cylinder>chimes",
  "chimes shortChime longestChime middlingChime shortestChime longestChime longChime back",
  "crook>caughtSun orangeryExit workshopDoor! writingBox! windingKey>magpie magpie:1 magpie:3",
  "magpie:6 seaChest! crank>winch winch! workshopExit towerGate lens>casket casket sunKnob>socket",
  "sunDial sunDial sunDial sunDial starDial starDial starDial moonDial moonDial back",
].join(" ");
export const THEIR_WORD = "longFlash shortFlash shortFlash longFlash longFlash";
export const aimAt = (house) => `lens>ring mirror${" aimRight".repeat(house - 1)}`;

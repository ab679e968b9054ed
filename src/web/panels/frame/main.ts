// What every panel but a close-up lies in.
import { panelMakers } from "../makers";
import { Sheet } from "./Sheet";

panelMakers().frame = (subject, kit, fill) => new Sheet(subject, kit, fill);

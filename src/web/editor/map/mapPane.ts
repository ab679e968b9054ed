import { element } from "../../dom";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";

export function mapPane(bench: Workbench, onRoom: () => void): Pane {
  return { root: element("div"), show: () => void [bench, onRoom] };
}

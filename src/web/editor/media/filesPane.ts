import { element } from "../../dom";
import type { Pane } from "../Tabs";
import type { Workbench } from "../Workbench";

export function filesPane(bench: Workbench): Pane {
  return { root: element("div"), show: () => void bench };
}

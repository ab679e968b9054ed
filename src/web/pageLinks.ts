import type { Link } from "../export/gameBundle";
import { t } from "../words/words";
import { element } from "./dom";

export function pageLinks(links: readonly Link[]): HTMLElement {
  const anchors = links.map(({ title, href }) => element("a", { href }, title));
  return element("nav", { "aria-label": t("more-pages") }, ...anchors);
}

export const reducedMotion: MediaQueryList = matchMedia("(prefers-reduced-motion: reduce)");
/** Without one, focusing a text field brings up a keyboard that covers the page. */
export const finePointer: MediaQueryList = matchMedia("(pointer: fine)");

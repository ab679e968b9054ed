/** What an LMS offers to a SCORM 1.2 page. The standard says strings, but some return other types. */
export interface Api {
  LMSInitialize(nothing: ""): unknown;
  LMSFinish(nothing: ""): unknown;
  LMSCommit(nothing: ""): unknown;
  LMSGetValue(element: string): unknown;
  LMSSetValue(element: string, value: string): unknown;
  LMSGetLastError(): unknown;
}

/** The standard's search: up through the frames, then through those of the window's opener. */
export function findApi(start: Window): Api | null {
  const opener = start.top?.opener as Window | null | undefined;
  return apiAbove(start) ?? (opener ? apiAbove(opener) : null);
}

function apiAbove(start: Window): Api | null {
  // A window that has been closed has no parent.
  for (
    let frame: Window | null = start;
    frame;
    frame = frame.parent === frame ? null : frame.parent
  ) {
    try {
      const api = (frame as { API?: Api }).API;
      if (api?.LMSInitialize !== undefined) return api;
    } catch {
      // A frame from another origin cannot be looked into, but the one above it may be ours.
    }
  }
  return null;
}

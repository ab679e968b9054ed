/** A student's text, made unable to steer a terminal or to pass for lines of the report. */
export function oneLine(text: string): string {
  return text.slice(0, 1600).replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, " ");
}

/** An author's text inside a message: short, and with nothing that could steer a terminal. */
export function quoted(text: string): string {
  const short = text.length > 60 ? `${text.slice(0, 57)}...` : text;
  return `"${short.replace(/\p{Cc}/gu, " ")}"`;
}

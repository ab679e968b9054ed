// As text in a script, a drawing takes a quarter less room than in base64.

const BASE64 = "data:image/svg+xml;base64,";
const PACKED = "svg:";
/** An SVG's commonest signs would each need an escape, so they change places with two rare ones. */
const SWAPS: Readonly<Record<string, string>> = { '"': "'", "'": '"', "<": "`", "`": "<" };

const swapped = (text: string): string => text.replace(/["'<`]/g, (sign) => SWAPS[sign] ?? sign);

/** Any other URL is left as it is, and so is a drawing that is not plain ASCII. */
export function packSvg(url: string): string {
  if (!url.startsWith(BASE64)) return url;
  const text = atob(url.slice(BASE64.length));
  return /[^\t\n\r -~]/.test(text) ? url : PACKED + swapped(text);
}

export function unpackSvg(url: string): string {
  return url.startsWith(PACKED) ? BASE64 + btoa(swapped(url.slice(PACKED.length))) : url;
}

/** Such as 4:05 or 1:04:05. */
export function clockFace(seconds: number): string {
  const padded = (count: number): string => String(count % 60).padStart(2, "0");
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}

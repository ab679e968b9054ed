declare module "*.css";

declare module "*.svg" {
  const text: string;
  export default text;
}

declare module "*.maze" {
  const text: string;
  export default text;
}

/** The build bundles a worker, and gives its source deflated, in base64. */
declare module "*.worker?source" {
  const source: string;
  export default source;
}

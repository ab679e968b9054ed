declare module "*.css";

/** The build bundles a worker, and gives its source as text. */
declare module "*.worker?source" {
  const source: string;
  export default source;
}

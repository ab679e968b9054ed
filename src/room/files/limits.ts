export const MB = 2 ** 20;

export const LIMITS = {
  roomBytes: 5 * MB,
  /** Of one language's file. */
  wordsBytes: MB,
  things: 50_000,
  rooms: 500,
  variables: 2000,
  /** Of one variable. */
  values: 1000,
  conditions: 20_000,
  /** Of one picture or sound. */
  assetBytes: 20 * MB,
  pictureSide: 8192,
  /** Of all pictures and sounds, which have to fit in one page. */
  allAssetBytes: 200 * MB,
} as const;

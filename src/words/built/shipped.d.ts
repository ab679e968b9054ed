/** The text of assets/languages/<language>/<part>.ftl, by language and then by part. */
declare const shipped: Readonly<Record<string, Readonly<Record<string, string>>>>;
export default shipped;

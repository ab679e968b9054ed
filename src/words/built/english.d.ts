/** Every English part but the mazes'. scripts/gatherWords.js writes the modules in this folder. */
declare const english: string;
export default english;

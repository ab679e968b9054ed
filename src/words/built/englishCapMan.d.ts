/** Its own part, and the one that both mazes share. */
declare const englishCapMan: string;
export default englishCapMan;

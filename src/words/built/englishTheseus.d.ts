/** Its own part, and the one that both mazes share. */
declare const englishTheseus: string;
export default englishTheseus;

declare const englishMazes: string;
export default englishMazes;

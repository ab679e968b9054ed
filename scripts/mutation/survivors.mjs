export const SURVIVORS = [];

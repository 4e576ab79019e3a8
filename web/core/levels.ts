/** The engine's `Level::TOP`, which the page needs before it has an engine. A test holds the two together. */
export const TOP_LEVEL: number = 10;
/** The opponent after that, who plays from a server's tables. It has no rating and no tick. */
export const PERFECT_LEVEL: number = TOP_LEVEL + 1;

/** The engine's `Level::TOP`, which the page needs before it has an engine. A test holds the two together. */
export const TOP_LEVEL: number = 10;

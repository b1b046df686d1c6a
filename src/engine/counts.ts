/** For a mode's check of the state that it keeps. */
export const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

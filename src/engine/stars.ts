/** For each campaign level, the most pieces that still earn three stars, and two. */
const PIECES_FOR_STARS: readonly (readonly [three: number, two: number])[] = Array.from(
  { length: 15 },
  (_, index) => [20 + index, 28 + 2 * index],
);

export function starLimits(level: number): readonly [three: number, two: number] {
  return PIECES_FOR_STARS[level - 1]!;
}

/** The stars for passing a campaign level with so many pieces. */
export function starsFor(level: number, pieces: number): number {
  return 1 + starLimits(level).filter((limit) => pieces <= limit).length;
}

/** What each feature is worth in a match where clears send rows by the table. */
export interface AttackWeights {
  /** Rows that a clear is worth by the table. */
  sent: number;
  /** On top of that: a four, a row cleared by a full T-spin, and a clear that follows a clear. */
  fours: number;
  spunRows: number;
  combos: number;
  /** A clear that is neither a four nor a full T-spin, and each of its rows. */
  plainClears: number;
  plainRows: number;
  /** A T or an I that was spent on anything else. */
  wastedT: number;
  wastedI: number;
  /** What takes time: a hold, a turn, and a step of one cell, sideways or down. */
  holds: number;
  turns: number;
  steps: number;
  /** The next four or T-spin would be back-to-back. */
  backToBack: number;
  /** The stack's height with the rows that are coming, and the square of its part in the top half. */
  height: number;
  danger: number;
  /** Changes between full and empty along the rows. */
  rowTransitions: number;
  /** The steps between neighbouring columns, leaving out the well, and their squares. */
  bumps: number;
  cliffs: number;
  /** Covered cells that a piece could slide into, those that none could, and rows with the latter. */
  overhangs: number;
  cavities: number;
  rowsWithCavities: number;
  /** Cells over the highest cavity of each column, up to a few. */
  cover: number;
  /** Rows that lack only the lowest column: the first four, and the next four. */
  wellRows: number;
  spareWellRows: number;
  /** A slot for a T-spin, by the rows that it would clear now. */
  emptySlot: number;
  singleSlot: number;
  doubleSlot: number;
  /** Without these it builds no long combos. */
  channel?: ChannelWeights;
}

/** For a long combo, down a channel of four columns beside a tower. */
export interface ChannelWeights {
  /** Rows that lack only the channel, up to `length` of them. Then it starts to clear. */
  rows: number;
  length: number;
  /** Rows under the channel, and cells in it more or fewer than three. */
  floor: number;
  residue: number;
  /** Kinds of piece that could clear a row of it. */
  fittingKinds: number;
  /** In place of the usual `danger`, since a tower that is about to go is less of one. */
  danger: number;
  /** It begins one in this per cent of a match, and on no more than so many rows. */
  share: number;
  highestFloor: number;
}

const CHANNEL: ChannelWeights = {
  rows: 45,
  length: 13,
  floor: -40,
  residue: -20,
  fittingKinds: 12,
  danger: -0.8,
  share: 60,
  highestFloor: 4,
};

/** Chosen, not trained, and judged by `npm run bot:versus`. */
export const ATTACK_WEIGHTS: AttackWeights = {
  sent: 12,
  fours: 0,
  spunRows: 0,
  combos: 2,
  plainClears: -12,
  plainRows: -3,
  wastedT: -8,
  wastedI: -2,
  holds: -4,
  turns: -1.2,
  steps: -0.45,
  backToBack: 6,
  height: -2.5,
  danger: -2,
  rowTransitions: -0.8,
  bumps: -2,
  cliffs: -0.5,
  overhangs: -5,
  cavities: -10,
  rowsWithCavities: -8,
  cover: -1.7,
  wellRows: 5.5,
  spareWellRows: 3,
  emptySlot: 3,
  singleSlot: 14,
  doubleSlot: 22,
  channel: CHANNEL,
};

const WITHOUT_TRICKS: AttackWeights = {
  ...ATTACK_WEIGHTS,
  wastedT: 0,
  emptySlot: 0,
  singleSlot: 0,
  doubleSlot: 0,
  channel: undefined,
};

const SPINNING: AttackWeights = { ...ATTACK_WEIGHTS, spunRows: 6, singleSlot: 18, doubleSlot: 28 };

/** The rivals' styles. */
export const STYLES = {
  /** Keeps a low, clean stack, and takes the doubles and triples that come. */
  steady: {
    ...WITHOUT_TRICKS,
    plainClears: -4,
    plainRows: 0,
    wastedI: 0,
    backToBack: 0,
    wellRows: 2,
    spareWellRows: 0,
  },
  fours: { ...WITHOUT_TRICKS, fours: 10 },
  spins: { ...SPINNING, channel: undefined },
  tricks: { ...SPINNING, channel: { ...CHANNEL, length: 11 } },
} satisfies Record<string, AttackWeights>;

import { KINDS, type Kind } from '../pieces.ts';
import { shuffled, type Dice } from '../random.ts';

/** The `index`th kind of a deal in which each seven pieces are the seven kinds. */
export function fromBags(dice: Dice, index: number): Kind {
  const place = index % KINDS.length;
  return shuffled(KINDS, dice, index - place)[place]!;
}

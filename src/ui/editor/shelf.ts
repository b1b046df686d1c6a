import type { Proof, ShelvedLevel } from '../../player/shelf.ts';

/** The levels that the player has made or been sent. The app gives it to the screens that need it. */
export interface Shelf {
  /** The one that was changed last comes first. */
  levels(): Promise<ShelvedLevel[]>;
  save(level: ShelvedLevel): Promise<void>;
  remove(id: string): Promise<void>;
  /** Keeps a level that has arrived, unless it is there already. */
  receive(proof: Proof): Promise<ShelvedLevel>;
  /** Gives the level that was won, if the shelf has it. */
  noteWin(win: Promise<Proof | null>): Promise<ShelvedLevel | undefined>;
  freshId(): string;
  freshSeed(): number;
}

export interface WithShelf {
  shelf: Shelf;
}

/** Turns a finger's travel along one axis into whole steps. All lengths are in cells. */
export interface Ratchet {
  /** How far the finger is from where the piece stands. */
  lead: number;
  /** The way of the last step; 0 before the first. */
  way: number;
  /** How far the finger has come back from its furthest point that way. */
  retreat: number;
}

/** More than half a cell, so that a finger resting between two columns does not rattle. */
const STEP_AT = 0.66;
/** A step back never comes from a mere tremble, and never takes a whole cell. */
const RETREAT = { least: 0.4, most: 0.95 };

export function createRatchet(): Ratchet {
  return { lead: 0, way: 0, retreat: 0 };
}

/** The travel still needed for one more step the same way. */
export function slackOf({ lead, way }: Ratchet): number {
  return STEP_AT - lead * way;
}

function dueStep({ lead, way, retreat }: Ratchet): number {
  const pull = Math.abs(lead) >= STEP_AT ? Math.sign(lead) : 0;
  if (retreat >= RETREAT.most) return -way;
  return pull === -way && retreat < RETREAT.least ? 0 : pull;
}

/** Takes the steps that `cells` more travel has earned. `step` says whether the piece moved. */
export function wind(ratchet: Ratchet, cells: number, step: (way: number) => boolean): void {
  ratchet.lead += cells;
  ratchet.retreat = Math.max(0, ratchet.retreat - cells * ratchet.way);
  for (let way = dueStep(ratchet); way; way = dueStep(ratchet)) {
    // Travel into a wall is forgotten, so the way back starts from where the finger is.
    ratchet.lead = step(way) ? ratchet.lead - way : 0;
    ratchet.way = way;
    ratchet.retreat = 0;
  }
}

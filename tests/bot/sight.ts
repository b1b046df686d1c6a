// What can be seen of a placement, counted cell by cell and with no help from the bot.

const isFull = (row) => row.every(Boolean);

function sightOf(board: string[], cells: number[][]) {
  const before = board.map((row) => [...row].map((mark) => mark !== '.'));
  const isOwn = (x, y) => cells.some((cell) => cell[0] === x && cell[1] === y);
  const placed = before.map((row, y) => row.map((full, x) => full || isOwn(x, y)));
  const isCovered = (rows, x, y) => rows.slice(0, y).some((row) => row[x]);
  const staying = placed.map((row) => (isFull(row) ? row.map(() => false) : row));
  const empties = placed.flatMap((row, y) => row.flatMap((full, x) => (full ? [] : [[x, y]])));
  const oldHoles = empties.filter(([x, y]) => isCovered(before, x, y));

  const left = placed.filter((row) => !isFull(row)).reverse();
  const heights = before[0].map((_, x) => left.findLastIndex((row) => row[x]) + 1);
  const walls = [Infinity, ...heights, Infinity];
  return {
    rows: placed.filter(isFull).length,
    holes: empties.filter(([x, y]) => !isCovered(before, x, y) && isCovered(staying, x, y)).length,
    buried: cells.filter(
      ([x, y]) => staying[y][x] && oldHoles.some((hole) => hole[0] === x && hole[1] > y),
    ).length,
    tucked: cells.some(([x, y]) => isCovered(before, x, y)),
    top: Math.min(...cells.map(([, y]) => y)),
    well: Math.max(...heights.map((height, x) => Math.min(walls[x], walls[x + 2]) - height)),
    steps: heights.slice(1).reduce((sum, height, x) => sum + Math.abs(height - heights[x]), 0),
  };
}

/** For cells that may be in the hidden rows. */
export const sightIn = ({ hidden, board }, cells) =>
  sightOf(
    [...hidden, ...board],
    cells.map(([x, y]) => [x, y + hidden.length]),
  );

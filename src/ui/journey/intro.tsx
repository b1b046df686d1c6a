import type { VNode } from 'preact';
import type { Game } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import type { GameInfo } from '../../player/game-info.ts';
import { bestToBeat } from '../../player/progress.ts';
import type { Fact } from '../components/facts.tsx';
import { useAllWords, useProfile } from '../contexts.ts';
import { bestInWords } from '../describe.ts';
import { speedInWords, targetOf } from '../goals.ts';
import { Intro, type Description } from '../menus/intro.tsx';
import type { Screens } from '../routes.ts';
import { levelName, threeStarsInWords } from './words.ts';

function goalInWords(t: Words, game: Game): string {
  const { goal } = game.setup.design!;
  const { of } = game.snapshot().progress!;
  const { goals } = t.journey;
  if (goal.type === 'rows')
    return goal.pieces
      ? goals.rows(t.units.rows(of), t.units.pieces(goal.pieces))
      : t.goals.lines(of);
  if (goal.type === 'spin') return of > 1 ? goals.spins(goal.rows, of) : goals.spin(goal.rows);
  if (goal.type === 'clear') return of > 1 ? goals.clears(goal.rows, of) : goals.clear(goal.rows);
  return goals[goal.type](of);
}

/** The intro of a level that is data. */
export function DesignedIntro(props: Screens['intro']): VNode {
  const t = useAllWords();
  const { progress } = useProfile();

  function describe(game: Game, info: GameInfo): Description {
    const { setup } = game;
    const { flood, spinEvery } = setup.design!;
    const { fallMicros, starLimits, board, obstacleRows, pieces, entry } = game.snapshot();
    const { contest, best } = bestToBeat(progress, setup, info);
    const target = targetOf(t, game, info);
    const facts: Fact[] = [
      [t.menus.speed, speedInWords(t, fallMicros)],
      [t.menus.spinners, spinEvery === 1 ? t.journey.nearlyAll : t.journey.oneIn(spinEvery!)],
      flood && [
        t.journey.flood,
        setup.speed === 0
          ? t.journey.everyPieces(flood.pieces)
          : t.journey.everySeconds(Math.round((game.snapshot().flood as { in: number }).in / 1000)),
      ],
      [t.menus.threeStars, threeStarsInWords(t, starLimits!)],
      info.purpose === 'standard' && best && [t.menus.best, bestInWords(t, contest, best)],
    ];
    const goal = [goalInWords(t, game), target && t.goals.race(target)].filter(Boolean).join(' · ');
    // Without the empty sky, the level's picture is larger.
    const picture = {
      board: board.slice(-obstacleRows - 1),
      obstacleRows,
      pieces,
      entry,
      starLimits,
    };
    return { title: levelName(t, setup.design!), goal, facts, board: picture };
  }
  return <Intro {...props} describe={describe} />;
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { contestOf } from '../catalog/index.ts';
import { createGame, dailySeed, LIMITS, type GameOptions, type ModeName } from '../engine/index.ts';
import { MENUS } from '../locales/menus.ts';
import { MODE_NOTES, OPTIONS, SETUP, STRENGTHS } from '../locales/modes.ts';
import { categoryOf } from '../player/game-info.ts';
import { bestOf, streakOf } from '../player/progress.ts';
import { bestInWords } from './contests.ts';
import { today } from './figures.ts';
import { Intro } from './intro.tsx';
import { Select } from './parts/form.tsx';
import { useShell } from './shell.ts';

type Mode = Exclude<ModeName, 'campaign'>;

const upTo = (most: number): number[] => Array.from({ length: most }, (_, index) => index + 1);

/** What the player last chose in each mode, for as long as the app is open. */
const lastChosen: Partial<Record<Mode, GameOptions>> = {};

/** A mode's standard set-up, with the few choices that it leaves open. */
export function ModeIntro({ mode }: { mode: Mode }): VNode {
  const { say, progress, optionsFor, settings } = useShell();
  const [chosen, setChosen] = useState(lastChosen[mode]);
  const choose = (change: GameOptions): void =>
    setChosen((lastChosen[mode] = { ...chosen, ...change }));
  const date = today();
  const isDaily = mode === 'daily';
  const options = { ...chosen, mode, seed: isDaily ? dailySeed(date) : undefined };
  const plan = { options, purpose: 'standard' } as const;
  const { setup } = createGame(optionsFor(plan));
  const contest = contestOf(setup);
  const category = categoryOf({
    assisted: settings.slow && setup.speed > 0,
    oneTouch: settings.scheme === 'oneTouch',
  });
  const best = bestOf(progress, contest, category);

  return (
    <Intro
      plan={plan}
      facts={[
        best && [say(MENUS.best), bestInWords(say, contest, best)],
        isDaily && date in progress.dailies && [say(SETUP.todaysBest), progress.dailies[date]],
        isDaily && [say(SETUP.streak), say(SETUP.days, { n: streakOf(progress, date) })],
      ]}
    >
      <p>{say(MODE_NOTES[mode])}</p>
      {mode === 'marathon' && (
        <>
          <Select
            label={say(OPTIONS.goal)}
            value={setup.goal}
            choices={[150, 0]}
            nameOf={(n) => (n ? say(MENUS.lineCount, { n }) : say(SETUP.endless))}
            onChange={(goal) => choose({ goal })}
          />
          <Select
            label={say(OPTIONS.level)}
            value={setup.level}
            choices={upTo(LIMITS.level[1])}
            nameOf={String}
            onChange={(level) => choose({ level })}
          />
        </>
      )}
      {mode === 'versus' && (
        <Select
          label={say(OPTIONS.strength)}
          value={setup.strength}
          choices={upTo(LIMITS.strength[1])}
          nameOf={(strength) => say(STRENGTHS[strength as 1])}
          onChange={(strength) => choose({ strength })}
        />
      )}
      {mode === 'zen' && (
        <Select
          label={say(OPTIONS.rules)}
          value={setup.rules}
          choices={['classic', 'modern'] as const}
          nameOf={(rules) => say(SETUP[rules])}
          onChange={(rules) => choose({ rules })}
        />
      )}
    </Intro>
  );
}

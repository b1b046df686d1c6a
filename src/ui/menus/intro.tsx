import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dateOf, rowOf, type Choice } from '../../catalog/index.ts';
import type { GameOptions, RulesName, Setup, Snapshot } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import { slotOf, type GameInfo } from '../../player/game-info.ts';
import { standingOf, streakOf, type Progress } from '../../player/progress.ts';
import { Still } from '../components/board.tsx';
import { Button } from '../components/button.tsx';
import { Select } from '../components/form.tsx';
import { GivingUp } from '../components/giving-up.tsx';
import { Page } from '../components/page.tsx';
import { Facts, type Fact } from '../components/tile.tsx';
import { useGames, useNavigation, useProfile, useWords } from '../contexts.ts';
import { bestInWords, modeText, summaryOf, titleOf, variantName } from '../describe.ts';
import { useRemembered } from '../hooks.ts';
import type { Screens } from '../routes.ts';

function ChoiceField({
  choice,
  setup,
  onChange,
}: {
  choice: Choice;
  setup: Setup;
  onChange(change: GameOptions): void;
}): VNode {
  const t = useWords();
  const { option, values } = choice;
  function nameOf(value: number | RulesName): string {
    if (typeof value === 'string') return t.setup[value];
    const variant =
      option !== 'level' && rowOf(setup.mode).variant?.({ ...setup, [option]: value });
    const plain = option === 'goal' ? t.units.lines(value) : t.format.number(value);
    return (variant && variantName(t, setup.mode, variant)) || plain;
  }
  return (
    <Select<number | RulesName>
      label={t.options[option]}
      value={setup[option]}
      choices={values}
      nameOf={nameOf}
      onChange={(value) => onChange({ [option]: value })}
    />
  );
}

function boardFacts(t: Words, snapshot: Snapshot, info: GameInfo): (Fact | false | undefined)[] {
  const { mode, level, target, fallMicros, obstacleRows, spinnerChance, board } = snapshot;
  const { levels } = rowOf(mode);
  const rowsASecond = fallMicros && Number((1e6 / fallMicros).toFixed(fallMicros < 1e5 ? 0 : 1));
  const speed = rowsASecond ? t.menus.rowsASecond(rowsASecond) : t.menus.waits;
  return [
    target !== null && [t.menus.target, t.units.points(target)],
    [t.menus.speed, info.assisted ? `${speed} · ${t.marks.assisted}` : speed],
    obstacleRows > 0 && [t.menus.obstacleRows, obstacleRows],
    spinnerChance > 0 && [t.menus.spinnerChance, `${spinnerChance}%`],
    levels && [t.menus.threeStars, t.menus.atMost(levels.starLimits(level)[0])],
    info.purpose !== 'standard' && [t.menus.board, `${board.length} × ${board[0]!.length}`],
    !!info.toBeat && [t.menus.toBeat, info.toBeat],
  ];
}

function recordFacts(
  t: Words,
  setup: Setup,
  info: GameInfo,
  progress: Progress,
): (Fact | false | undefined)[] {
  const { contest, best } = standingOf(progress, setup, info);
  const date = dateOf(setup);
  return [
    best && [t.menus.best, bestInWords(t, contest, best)],
    !!date && date in progress.dailies && [t.setup.todaysBest, progress.dailies[date]],
    !!date && [t.setup.streak, t.units.days(streakOf(progress, date))],
  ];
}

/** What a game will be like, the few choices that it leaves open, and the button that starts it. */
export function Intro({ plan: given }: Screens['intro']): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { progress } = useProfile();
  const { start, resume, saved, preview } = useGames();
  const [isAsking, setAsking] = useState(false);
  const [chosen, setChosen] = useRemembered<GameOptions>('chosen', () => ({}));
  const plan = { ...given, options: { ...given.options, ...chosen } };
  const { game, info } = preview({ ...plan, options: { seed: 1, ...plan.options } });
  const { setup } = game;
  const snapshot = game.snapshot();
  const isStandard = plan.purpose === 'standard';
  const { levels, choices = [] } = rowOf(setup.mode);
  const earlier = saved.find(({ slot }) => slot === slotOf(info, setup.mode));

  if (isAsking && earlier) {
    return (
      <main>
        <GivingUp
          game={summaryOf(t, earlier.info, earlier.snapshot)}
          onAnswer={(isYes) => (isYes ? start(plan) : setAsking(false))}
        />
      </main>
    );
  }
  return (
    <Page title={titleOf(t, snapshot)}>
      {isStandard && !levels && <p>{modeText(t, setup.mode).note}</p>}
      {isStandard &&
        choices.map((choice) => (
          <ChoiceField
            choice={choice}
            setup={setup}
            onChange={(change) => setChosen({ ...chosen, ...change })}
          />
        ))}
      <Facts
        facts={[
          ...boardFacts(t, snapshot, info),
          ...(isStandard ? recordFacts(t, setup, info, progress) : []),
        ]}
      />
      {snapshot.spinnerChance > 0 && <p class="quiet">{t.menus.spinnerNote}</p>}
      {plan.purpose === 'practice' && <p class="quiet">{t.menus.practiceNote}</p>}
      <Still picture={{ board: snapshot.board }} />
      <div class="buttons">
        <Button onClick={() => go({ screen: 'watch', options: plan.options })}>
          {t.menus.watch}
        </Button>
        {earlier && <Button onClick={() => resume(earlier.slot)}>{t.menus.resume}</Button>}
      </div>
      <Button primary onClick={() => (earlier ? setAsking(true) : start(plan))}>
        {t.menus.play}
      </Button>
    </Page>
  );
}

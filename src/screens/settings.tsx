import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { canVibrate } from '../device/vibration.ts';
import { MENUS } from '../locales/menus.ts';
import { CHOICE_NAMES, SETTING_NAMES, SETTINGS } from '../locales/settings.ts';
import { CHOICES, RANGES } from '../player/settings.ts';
import { KeySettings } from './key-settings.tsx';
import { Board, Still } from './parts/board.tsx';
import { useControls } from './parts/controls.ts';
import { Select, Slider, Toggle } from './parts/form.tsx';
import { Pad } from './parts/pad.tsx';
import { Page } from './parts/page.tsx';
import { Pivot } from './parts/pivot.tsx';
import { useShell } from './shell.ts';

type Name = keyof typeof SETTING_NAMES;

const UNITS: Partial<Record<Name, string>> = {
  flickSpeed: ' px/s',
  buttonSize: ' px',
  repeatDelay: ' ms',
  repeatRate: ' ms',
};

const SAMPLE = { board: ['OO.T...SS.J..', 'OOTTT.SSL.JJJ', 'IIIIZZLLL....'] };

/** One setting, as the kind of field that suits it. */
function Setting({ name }: { name: Name }): VNode {
  const { say, settings, changeSettings } = useShell();
  const value = settings[name];
  const field = {
    label: say(SETTING_NAMES[name]),
    onChange: (changed: unknown): void => changeSettings({ [name]: changed }),
  };
  if (typeof value === 'boolean') return <Toggle {...field} value={value} />;
  if (typeof value === 'number') {
    const range = RANGES[name as keyof typeof RANGES];
    return <Slider {...field} value={value} range={range} reading={value + (UNITS[name] ?? '%')} />;
  }
  const choices = CHOICES[name as keyof typeof CHOICES];
  return (
    <Select
      {...field}
      value={value}
      choices={choices}
      nameOf={(choice) => say(CHOICE_NAMES[choice as typeof value])}
    />
  );
}

function Group({ names }: { names: (Name | false)[] }): VNode {
  return <div>{names.map((name) => name && <Setting key={name} name={name} />)}</div>;
}

/** A few rows of a full-width board, so that a drag feels as it will in a game. */
function TrialBoard(): VNode {
  const { say, sandbox, settings } = useShell();
  const loop = useMemo(() => sandbox({ mode: 'zen', rows: 8, hold: true }), []);
  const hasPad = settings.scheme === 'buttons';
  const { surface, cellPx } = useControls({ seat: loop.seat, hasGestures: !hasPad });
  useLayoutEffect(() => {
    loop.start();
    return loop.stop;
  }, []);
  return (
    <div class="trial" ref={surface} data-no-swipe>
      <p class="quiet">{say(SETTINGS.tryHere)}</p>
      <Board feed={loop} cellPx={cellPx} />
      {hasPad && <Pad hasExtras={false} />}
    </div>
  );
}

function Controls(): VNode {
  const { say, settings } = useShell();
  const { scheme } = settings;
  const feel: Record<typeof scheme, Name[]> = {
    gestures: ['dragDistance', 'flickSpeed'],
    buttons: ['buttonSize', 'buttonInset', 'buttonLift'],
    oneTouch: ['scanning'],
  };
  return (
    <>
      <Group names={['scheme', ...feel[scheme]]} />
      {scheme === 'oneTouch' ? <p class="quiet">{say(SETTINGS.oneTouchNote)}</p> : <TrialBoard />}
      {scheme === 'gestures' && (
        <Group names={['flick', 'dropButton', 'swipeUp', 'leftTapTurnsBack']} />
      )}
      {scheme !== 'oneTouch' && <Group names={['hand', 'hintButton', 'slow']} />}
    </>
  );
}

export function Settings(): VNode {
  const {
    say,
    look: { theme },
  } = useShell();
  // High contrast has its own accent, and always has patterns.
  const colours: Name[] = theme === 'contrast' ? [] : ['accent', 'patterns'];
  const look = (
    <>
      <Group names={['language', 'theme', ...colours, 'reducedMotion']} />
      <div class="sample">
        <Still scene={SAMPLE} />
      </div>
    </>
  );
  const keys = (
    <>
      <Group names={['repeatDelay', 'repeatRate']} />
      <KeySettings />
    </>
  );
  return (
    <Page title={say(MENUS.settings)}>
      <Pivot
        name="settings"
        pages={[
          [say(SETTINGS.controls), <Controls />],
          [say(SETTINGS.look), look],
          [
            say(SETTINGS.sound),
            <Group names={['effectsVolume', 'musicVolume', canVibrate && 'vibration']} />,
          ],
          [say(SETTINGS.keys), keys],
        ]}
      />
    </Page>
  );
}

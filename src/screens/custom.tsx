import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { share } from '../device/sharing.ts';
import { MODES } from '../engine/index.ts';
import { makeDealLink } from '../formats/deal-link.ts';
import type { Phrase } from '../locales/language.ts';
import { NAMES } from '../locales/menus.ts';
import { OPTIONS, SETUP } from '../locales/modes.ts';
import {
  draftFor,
  faultIn,
  NUMBERS,
  optionsOf,
  type Draft,
  type NumberName,
} from './custom-draft.ts';
import { Intro } from './intro.tsx';
import { Button } from './parts/button.tsx';
import { NumberField, Select, Toggle } from './parts/form.tsx';
import { Outcome, siteAddress, type Handover } from './parts/outcome.tsx';
import { Page } from './parts/page.tsx';
import { useShell } from './shell.ts';

/** The goals on offer, and what `goal` counts in those that have one. */
const GOALS: Partial<Record<Draft['mode'], Phrase | null>> = {
  marathon: SETUP.goalLines,
  sprint: SETUP.goalLines,
  ultra: SETUP.goalSeconds,
  dig: null,
  survival: null,
  zen: null,
  daily: SETUP.goalPieces,
};

let lastDraft = draftFor('marathon', 'modern');

export function Custom(): VNode {
  const { say, go } = useShell();
  const [draft, setDraft] = useState(lastDraft);
  const [handover, setHandover] = useState<Handover | null>(null);
  const change = (part: Partial<Draft>): void => setDraft((lastDraft = { ...draft, ...part }));
  const options = optionsOf(draft);
  const fault = faultIn(options);
  const phraseOf = (name: NumberName): Phrase | null | undefined =>
    name === 'goal' ? GOALS[draft.mode] : OPTIONS[name];

  async function shareSetup(): Promise<void> {
    const url = makeDealLink(siteAddress(), options);
    setHandover({ end: await share({ text: `Spinfall · ${say(NAMES.custom)}`, url }), text: url });
  }

  return (
    <Page title={say(NAMES.custom)}>
      <div>
        <Select
          label={say(OPTIONS.mode)}
          value={draft.mode}
          choices={Object.keys(GOALS) as Draft['mode'][]}
          nameOf={(mode) => say(NAMES[mode])}
          onChange={(mode) => change(draftFor(mode, MODES[mode].rules))}
        />
        <Select
          label={say(OPTIONS.rules)}
          value={draft.rules}
          choices={['classic', 'modern'] as const}
          nameOf={(rules) => say(SETUP[rules])}
          onChange={(rules) => change(draftFor(draft.mode, rules))}
        />
        {NUMBERS.filter(phraseOf).map((name) => (
          <div key={name}>
            <NumberField
              label={say(phraseOf(name)!)}
              value={draft[name]}
              isWrong={fault?.name === name}
              onChange={(text) => change({ [name]: text })}
            />
            {fault?.name === name && (
              <p role="alert">
                {say(SETUP.range, {
                  name: say(phraseOf(name)!),
                  least: fault.range[0],
                  most: fault.range[1],
                })}
              </p>
            )}
          </div>
        ))}
        {(['hold', 'shadow'] as const).map((name) => (
          <Toggle
            label={say(OPTIONS[name])}
            value={draft[name]}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
      </div>
      <Outcome handover={handover} />
      <div class="buttons">
        <Button disabled={!!fault} onClick={shareSetup}>
          {say(SETUP.shareSetup)}
        </Button>
      </div>
      <Button
        primary
        disabled={!!fault}
        onClick={() => go(<Intro plan={{ options, purpose: 'custom' }} />)}
      >
        {say(SETUP.next)}
      </Button>
    </Page>
  );
}

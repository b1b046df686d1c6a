import { BASS, HAT, KICK, PAD, PLUCK, SNARE } from './instruments.ts';
import { SAMPLE_RATE, type Instrument, type Note, type Score } from './synth.ts';
import { notesOf, type Tune } from './tune.ts';

export const LAYERS = ['bass', 'lead', 'drums', 'arpeggio', 'hats', 'heartbeat'] as const;
export type Layer = (typeof LAYERS)[number];

/** How loud each layer is, from 0 to 1. One that is left out is silent. */
export type Mix = Partial<Record<Layer, number>>;

/** Half the memory, for a layer with no high notes. */
const LOW_RATE = SAMPLE_RATE / 2;
const DRUM_BARS = 4;
const ECHO_EIGHTHS = 3;
const HEARTBEAT_SECONDS = 1.2;

/** `progress` runs from 0 at the start to 1 at the goal. */
export function mixOf(progress: number, isInDanger: boolean): Mix {
  if (isInDanger) return { bass: 0.7, lead: 0.3, heartbeat: 1 };
  const from = (share: number): number => (progress >= share ? 1 : 0);
  return { bass: 1, lead: 1, drums: from(0.15), arpeggio: from(0.4), hats: from(0.7) };
}

/** One layer of a tune, as a loop. */
export function layerScore(tune: Tune, layer: Layer): Score {
  const { form, lead, swing = 0 } = tune;
  const chords = form.map(([chords]) => chords).join('');
  const melody = form.map(([, melody]) => melody).join(' ');
  const eighthsInBar = melody.indexOf(' ');
  // A whole number of samples, so that loops of different lengths never drift apart.
  const eighth = Math.round((30 / tune.tempo) * LOW_RATE) / LOW_RATE;

  function line(instrument: Instrument, pattern: string, roots = chords, isEcho = false): Note[] {
    const bars = pattern.split(' ');
    return [...roots].flatMap((root, bar) => {
      const text = bars[bar % bars.length]!;
      const timeOf = (index: number): number => {
        const place = bar * eighthsInBar + (index * eighthsInBar) / text.length;
        const heard = place + (isEcho ? ECHO_EIGHTHS : 0);
        return (heard + (heard % 2 === 1 ? swing : 0)) * eighth;
      };
      // The upper chords are played from below the tonic, so that none is far from the last.
      const step = +root > 3 ? +root - 7 : +root;
      return notesOf(tune, instrument, text, step, timeOf, isEcho ? 0.2 : 1);
    });
  }

  const loopOf = (roots: string, ...lines: Note[][]): Score => ({
    notes: lines.flat(),
    loop: roots.length * eighthsInBar * eighth,
  });
  const tonics = '0'.repeat(chords.length);
  const beat = '0'.repeat(DRUM_BARS);

  switch (layer) {
    case 'bass':
      return {
        ...loopOf(chords, line(BASS, tune.bass), line(PAD, '2'), line(PAD, '4')),
        sampleRate: LOW_RATE,
      };
    case 'lead':
      return loopOf(tonics, line(lead, melody, tonics), line(lead, melody, tonics, true));
    case 'drums':
      return loopOf(beat, line(KICK, tune.kick, beat), line(SNARE, tune.snare, beat));
    case 'arpeggio':
      return loopOf(chords, line(PLUCK, tune.arpeggio));
    case 'hats':
      return loopOf(beat, line(HAT, tune.hat, beat));
    case 'heartbeat':
      return {
        notes: notesOf(tune, KICK, '2-0--', 0, (index) => index / 9, 2.2),
        loop: HEARTBEAT_SECONDS,
      };
  }
}

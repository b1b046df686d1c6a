import { EFFECTS, type Effect, type Note } from './effects.ts';
import { TUNE } from './tune.ts';

export type { Effect };

export interface Sound {
  /** Call on every tap: a browser lets sound start, or come back after a call, only then. */
  wake(): void;
  /** Each from 0 to 100. */
  setVolumes(effects: number, music: number): void;
  play(effect: Effect): void;
  /** The tune runs only while on. Effects ring out either way. */
  setPlaying(on: boolean): void;
}

const SAMPLE_RATE = 32_000;
const ATTACK = 0.005;
const FADE = 0.12;
/** Effects wait while the context starts. Should it stay blocked, they must not pile up. */
const MOST_WAITING = 3;

const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);
/** The ear hears a squared slider as an even one. */
const gainOf = (volume: number): number => (volume / 100) ** 2;
const ignore = (): void => {};

/** Synthesises notes off the main thread. */
export async function renderNotes(
  notes: readonly Note[],
  seconds = Math.max(...notes.map(({ at, length }) => at + length)),
): Promise<AudioBuffer> {
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  for (const { at, length, pitch, slide, gain, wave = 'sine' } of notes) {
    const tone = new OscillatorNode(studio, { type: wave, frequency: hertzOf(pitch) });
    const envelope = new GainNode(studio, { gain: 0 });
    if (slide) {
      tone.frequency.setValueAtTime(hertzOf(pitch), at);
      tone.frequency.exponentialRampToValueAtTime(hertzOf(slide), at + length);
    }
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(gain, at + ATTACK);
    envelope.gain.exponentialRampToValueAtTime(gain / 30, at + length - ATTACK);
    envelope.gain.linearRampToValueAtTime(0, at + length);
    tone.connect(envelope).connect(studio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
  return studio.startRendering();
}

interface Voice {
  readonly source: AudioBufferSourceNode;
  readonly level: GainNode;
}

/** Plays buffers made once. The context runs only while something sounds or a game is on. */
export function createSound(): Sound {
  const buffers = new Map<string, AudioBuffer | null>();
  const voices = new Set<Voice>();
  let context: AudioContext | null = null;
  let gains = { effects: 0, music: 0 };
  let isPlaying = false;
  let tune: (Voice & { startedAt: number }) | null = null;
  let tuneOffset = 0;

  const isMuted = (): boolean => document.hidden || gains.effects + gains.music === 0;

  function prepare(name: string, notes: readonly Note[], seconds?: number): void {
    if (buffers.has(name)) return;
    buffers.set(name, null);
    renderNotes(notes, seconds).then((buffer) => {
      buffers.set(name, buffer);
      settle();
    }, ignore);
  }

  function ring(speaker: AudioContext, buffer: AudioBuffer, gain: number, offset = 0): Voice {
    const source = new AudioBufferSourceNode(speaker, { buffer });
    const voice = { source, level: new GainNode(speaker, { gain }) };
    source.connect(voice.level).connect(speaker.destination);
    // The end of the last sound, not a timer, is what lets the context sleep.
    source.onended = () => {
      voice.level.disconnect();
      if (voices.delete(voice) && !isPlaying) settle();
    };
    source.start(0, offset);
    voices.add(voice);
    return voice;
  }

  function startTune(speaker: AudioContext, buffer: AudioBuffer): void {
    const voice = ring(speaker, buffer, gains.music, tuneOffset);
    voice.source.loop = true;
    tune = { ...voice, startedAt: speaker.currentTime - tuneOffset };
  }

  function stopTune({ currentTime }: AudioContext): void {
    if (!tune) return;
    tuneOffset = (currentTime - tune.startedAt) % TUNE.seconds;
    tune.level.gain.setTargetAtTime(0, currentTime, FADE / 5);
    tune.source.stop(currentTime + FADE);
    tune = null;
  }

  function hush(speaker: AudioContext): void {
    stopTune(speaker);
    for (const { level } of voices) level.disconnect();
    voices.clear();
  }

  /** Brings the tune and the context into line with what is wanted now. */
  function settle(): void {
    if (!context) return;
    const isOn = isPlaying && !isMuted();
    const buffer = buffers.get('tune');
    if (isMuted()) hush(context);
    else if (!isOn || gains.music === 0) stopTune(context);
    else if (tune) tune.level.gain.value = gains.music;
    else if (buffer) startTune(context, buffer);
    (isOn || voices.size > 0 ? context.resume() : context.suspend()).catch(ignore);
  }

  document.addEventListener('visibilitychange', settle);

  return {
    wake() {
      if (isMuted() || context?.state === 'running') return;
      if (context && context.state !== 'suspended') {
        hush(context);
        context.close().catch(ignore);
        context = null;
      }
      try {
        context ??= new AudioContext();
      } catch {
        return;
      }
      // iOS unlocks a context only if it plays something during the tap.
      ring(context, context.createBuffer(1, SAMPLE_RATE * FADE, SAMPLE_RATE), 0);
      settle();
    },
    setVolumes(effects, music) {
      gains = { effects: gainOf(effects), music: gainOf(music) };
      if (effects > 0) for (const [name, notes] of Object.entries(EFFECTS)) prepare(name, notes);
      if (music > 0) prepare('tune', TUNE.notes, TUNE.seconds);
      settle();
    },
    play(effect) {
      const buffer = buffers.get(effect);
      if (!context || !buffer || document.hidden || gains.effects === 0) return;
      if (context.state !== 'running' && voices.size > MOST_WAITING) return;
      ring(context, buffer, gains.effects);
      if (!isPlaying) settle();
    },
    setPlaying(on) {
      isPlaying = on;
      settle();
    },
  };
}

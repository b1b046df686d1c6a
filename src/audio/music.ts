import { LAYERS, type Layer, type Mix } from './layers.ts';
import type { Recording } from './recordings.ts';

/** A tune that is playing. */
export interface Music {
  setMix(mix: Mix, gain: number): void;
  /** Fades out, and returns the position from which to go on. */
  stop(): number;
}

/** A buffer's way to the speaker. */
export interface Channel {
  readonly source: AudioBufferSourceNode;
  readonly level: GainNode;
}

/** In seconds. Layers start a moment ahead, so that all start on the same sample. */
const LEAD_IN = 0.05;
const GLIDE = 0.25;
export const FADE = 0.12;

/** Loops every layer from `position`, silently until there is a mix. */
export function playMusic(
  speaker: BaseAudioContext,
  openChannel: (buffer: AudioBuffer) => Channel,
  recordingOf: (layer: Layer) => Recording,
  position: number,
): Music {
  const startsAt = speaker.currentTime + LEAD_IN;
  const channels = LAYERS.map((layer) => {
    const { buffer, loop } = recordingOf(layer);
    const { source, level } = openChannel(buffer);
    source.loop = true;
    source.loopEnd = loop!;
    source.start(startsAt, position % loop!);
    return { layer, source, level, target: 0 };
  });

  return {
    setMix(mix, gain) {
      for (const channel of channels) {
        const target = (mix[channel.layer] ?? 0) * gain;
        if (target === channel.target) continue;
        channel.target = target;
        channel.level.gain.setTargetAtTime(target, Math.max(startsAt, speaker.currentTime), GLIDE);
      }
    },
    stop() {
      const now = Math.max(startsAt, speaker.currentTime);
      for (const { source, level } of channels) {
        level.gain.setTargetAtTime(0, now, FADE / 6);
        source.stop(now + FADE);
      }
      return position + now - startsAt;
    },
  };
}

/** Passes quiet sound unchanged, and rounds loud sound off so that half of full scale is the tune's. */
const LIMITER = Array.from({ length: 257 }, (_, index) => Math.tanh(index / 64 - 2) / 2);

/** One landing can set off many effects at once, and at full volume their sum would clip. */
export function createEffectsLevel(speaker: BaseAudioContext, gain: number): GainNode {
  const level = new GainNode(speaker, { gain });
  level.connect(new WaveShaperNode(speaker, { curve: LIMITER })).connect(speaker.destination);
  return level;
}

function createLevel(speaker: BaseAudioContext, gain = 0): GainNode {
  const level = new GainNode(speaker, { gain });
  level.connect(speaker.destination);
  return level;
}

/** Without a `level` to share, the channel gets a silent one of its own. */
export function connect(
  speaker: BaseAudioContext,
  buffer: AudioBuffer,
  level = createLevel(speaker),
): Channel {
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(level);
  return { source, level };
}

export const decibels = (power: number) => 10 * Math.log10(power);

export function peakOf(samples: Float32Array) {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]!));
  return peak;
}

export function energyOf(samples: Float32Array) {
  let sum = 0;
  for (let at = 0; at < samples.length; at++) sum += samples[at]! ** 2;
  return sum;
}

const REACH_SECONDS = 0.01;
const FAINTEST_CLICK = 0.01;
const STANDS_OUT = 7;

/**
 * The times at which the wave breaks. Its fourth difference is small for any tone, and even for noise,
 * so a click is a sample where that stands far above its neighbours'.
 */
export function clicksIn(samples: Float32Array, sampleRate: number) {
  const reach = Math.round(REACH_SECONDS * sampleRate);
  const rough = new Float32Array(samples.length + 2 * reach);
  rough.set(samples, reach);
  for (let order = 0; order < 4; order++) {
    for (let at = rough.length - 1; at > 0; at--) rough[at]! -= rough[at - 1]!;
  }
  const clicks: number[] = [];
  let around = energyOf(rough.subarray(0, 2 * reach));
  for (let at = reach; at < rough.length; at++) {
    const size = Math.abs(rough[at]!);
    if (size > FAINTEST_CLICK && size > STANDS_OUT * Math.sqrt(around / (2 * reach))) {
      clicks.push((at - reach) / sampleRate);
    }
    around += (rough[at + reach] ?? 0) ** 2 - rough[at - reach]! ** 2;
  }
  return clicks;
}

/** A 16-bit mono WAV file. */
export function wavOf(samples: Float32Array, sampleRate: number) {
  const pcm = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * 32767);
  const words = (...values: number[]) => new Uint32Array(values);
  const halves = (...values: number[]) => new Uint16Array(values);
  const format = [words(16), halves(1, 1), words(sampleRate, 2 * sampleRate), halves(2, 16)];
  const data = ['data', words(pcm.byteLength), pcm];
  return new Blob(['RIFF', words(36 + pcm.byteLength), 'WAVEfmt ', ...format, ...data]);
}

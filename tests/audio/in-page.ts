export * from '../../src/audio/effects.ts';
export * from '../../src/audio/sound.ts';
export * from '../../src/audio/tune.ts';

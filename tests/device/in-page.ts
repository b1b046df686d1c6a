export * from '../../src/device/effects.ts';
export * from '../../src/device/files.ts';
export * from '../../src/device/sharing.ts';
export * from '../../src/device/sound.ts';
export * from '../../src/device/tune.ts';

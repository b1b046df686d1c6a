export * from './contests.ts';
export * from './modes.ts';
export type * from './row.ts';
export type * from './scenes.ts';
export * from './feats.ts';

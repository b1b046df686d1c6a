export * from '../../src/device/files.ts';
export * from '../../src/device/sharing.ts';

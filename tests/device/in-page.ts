export * from '../../src/device/files.ts';
export * from '../../src/device/install.ts';
export * from '../../src/device/sharing.ts';

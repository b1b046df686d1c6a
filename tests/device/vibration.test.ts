import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['a phone vibrates', true, true, 1],
  ['a phone that was never touched is not asked to', true, false, 0],
  ['a device with no motor does nothing', false, true, 0],
])('%s', async (_, hasMotor, hasBeenActive, calls) => {
  const motor = vi.fn();
  vi.stubGlobal('navigator', { userActivation: { hasBeenActive }, vibrate: hasMotor && motor });
  vi.resetModules();
  const { canVibrate, vibrate } = await import('../../src/device/vibration.ts');
  vibrate('clear');
  expect([canVibrate, motor.mock.calls.length]).toEqual([hasMotor, calls]);
});

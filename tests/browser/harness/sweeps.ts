/** `npm test` takes a sample of each long sweep, and `npm run test:sweeps` all of it. */
export const IS_WHOLE_SWEEP = process.env.npm_lifecycle_event === 'test:sweeps';

export const sweep = <Case>(cases: readonly Case[], sample: number) =>
  cases.slice(0, IS_WHOLE_SWEEP ? undefined : sample);

/** How long a browser may take to answer before play goes on without it, in milliseconds. */
export const PATIENCE = 3000;

/** Rejects when `promise` takes too long. */
export function inTime<Value>(promise: Promise<Value>, patience = PATIENCE): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

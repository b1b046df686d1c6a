/** The oldest browsers that the game runs in. index.html turns older ones away. */
const CHROME = '98';
const SAFARI = '15.4';

/** By their names in browser-compat data. */
export const OLDEST_BROWSERS = { chrome: CHROME, chrome_android: CHROME, safari_ios: SAFARI };

export const BUILD_TARGET = [`chrome${CHROME}`, `ios${SAFARI}`, `safari${SAFARI}`, 'firefox104'];

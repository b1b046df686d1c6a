// The modes and rules that do not come with the page. To import them is to add them to the engine's core.
/** @public */
export { MODES } from '../engine/index.ts';

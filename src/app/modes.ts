// The modes that do not come with the page. To import them is to add them to the engine's core.
export { MODES } from '../engine/index.ts';

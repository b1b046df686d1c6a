// The pictures and tunes that do not come with the page. They arrive together.
export { TUNES } from '../audio/tunes.ts';
export { SHAPES } from '../ui/art/mode-scenes.ts';
export { SKINS } from '../ui/art/skins.ts';

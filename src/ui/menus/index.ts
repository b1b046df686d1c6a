import '../styles/on-demand.css';

export { Settings as settings } from '../settings/settings.tsx';
export { Custom as custom } from './custom.tsx';
export { Help as help } from './help.tsx';
export { Levels as levels } from './levels.tsx';
export { Modes as modes } from './modes.tsx';
export { OpenIntro as openIntro } from './open-intro.tsx';

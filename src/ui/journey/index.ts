import '../styles/on-demand.css';

export { DesignedIntro as designedIntro } from './intro.tsx';
export { Worlds as worlds } from './worlds.tsx';
export { DrillPlay as drillPlay } from './play.tsx';

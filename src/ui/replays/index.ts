import '../styles/on-demand.css';

export { Coach as coach } from './coach.tsx';
export { Sharing as sharing } from './sharing.tsx';
export { Viewer as viewer } from './viewer.tsx';
export { Watch as watch } from './watch.tsx';

export { ACTIONS, TURNS, type Action, type Turn } from './actions.ts';

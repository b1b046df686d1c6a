import { clock } from '../device/clock.ts';
import { startMatch } from '../session/nearby/match.ts';
import { NEARBY_INFO, sessionOf } from '../session/nearby/session.ts';
import { keepRound } from '../storage/rounds.ts';
import { NearbyPlay } from '../ui/nearby/match.tsx';
import { Nearby } from '../ui/nearby/nearby.tsx';
import type { Link } from '../ui/nearby/pairing.ts';
import type { Route, ScreenTable } from '../ui/routes.ts';
import type { Parts } from './routes.ts';
import '../ui/styles/on-demand.css';

const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) =>
    word.toString(36).padStart(7, '0'),
  ).join('');

/** Play between two phones, joined to storage and sound. */
export function nearbyScreens({ store, feedback }: Parts): Pick<ScreenTable, 'nearby'> {
  function matchOver(link: Link): Route {
    const match = startMatch({
      ...link,
      clock,
      keep: (replay) => void keepRound(store, { ...NEARBY_INFO, id: newId() }, replay),
    });
    const session = sessionOf(match, clock);
    feedback.followSession(session);
    return { screen: 'play', session, instead: <NearbyPlay match={match} session={session} /> };
  }
  return { nearby: () => <Nearby matchOver={matchOver} /> };
}

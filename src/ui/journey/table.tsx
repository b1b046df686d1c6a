import { drilling } from '../../render/drilling.ts';
import type { Feed } from '../../session/feed.ts';
import type { TableParts } from '../play/play.tsx';
import { Aim, Charge } from './gauges.tsx';

/** What the drill and a designed level add to a board that is played or watched. */
export function drillParts(feed: Feed): TableParts {
  const { drill, starLimits } = feed.snapshot();
  return {
    extra: drilling,
    aim: starLimits && <Aim feed={feed} />,
    gauge: drill && <Charge feed={feed} />,
  };
}

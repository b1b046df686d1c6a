import type { GameOptions } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import { isMade } from '../../player/draft.ts';
import { drilling } from '../../render/drilling.ts';
import type { Feed } from '../../session/feed.ts';
import type { TableParts } from '../play/play.tsx';
import { Aim, Charge } from './gauges.tsx';
import { designName } from './words.ts';

/** What the drill and a designed level add to a board that is played or watched. */
export function drillParts(t: Words, feed: Feed, options: GameOptions): TableParts {
  const { drill, isDesigned } = feed.snapshot();
  return {
    extra: drilling,
    title: isMade(options) ? designName(t, options) : undefined,
    aim: isDesigned && <Aim feed={feed} />,
    gauge: drill && <Charge feed={feed} />,
  };
}

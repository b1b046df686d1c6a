import { modernV1 } from '../rules/modern/v1.ts';
import { addRules } from '../rules/versions.ts';
import { campaign } from './campaign.ts';
import { daily } from './daily.ts';
import { dig } from './dig.ts';
import { journey } from './journey.ts';
import { LOADED_MODES } from './loaded.ts';
import { marathon } from './marathon.ts';
import { puzzle } from './puzzle.ts';
import { sprint } from './sprint.ts';
import { survival } from './survival.ts';
import { ultra } from './ultra.ts';
import { versus } from './versus.ts';
import { zen } from './zen.ts';

export const MODES = {
  campaign,
  marathon,
  sprint,
  ultra,
  dig,
  survival,
  zen,
  daily,
  versus,
  journey,
  puzzle,
};

Object.assign(LOADED_MODES, MODES);
addRules('modern', modernV1);

export type ModeName = keyof typeof MODES;

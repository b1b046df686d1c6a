import type { ScreenTable } from '../ui/routes.ts';
import type { Parts } from './routes.ts';

export function nearbyScreens(_parts: Parts): Pick<ScreenTable, 'nearby'> {
  return { nearby: () => null };
}

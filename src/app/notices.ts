import { map, type ReadableAtom } from 'nanostores';
import type { Notices } from '../ui/contexts.ts';

export function createNotices(): ReadableAtom<Notices> {
  const service = map<Notices>({
    notices: [],
    notify: (notice) => service.setKey('notices', [...new Set([...service.get().notices, notice])]),
    dismiss(notice) {
      const others = service.get().notices.filter((other) => other !== notice);
      service.setKey('notices', others);
    },
  });
  return service;
}

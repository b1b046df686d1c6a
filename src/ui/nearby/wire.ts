import type { Peer } from '../../device/peer.ts';
import { createReportParser, makeReport } from '../../formats/report.ts';
import { makeCandidates, type Contact } from '../../formats/sdp.ts';
import type { Clock } from '../../session/clock.ts';
import type { Wire } from '../../session/nearby/wire.ts';

/** Carries reports over a data channel. Only those that pass every check get through. */
export function wireOver(peer: Peer, theirs: Contact, clock: Clock): Wire {
  const parse = createReportParser(clock.now);
  let attempts = 0;
  return {
    send: (report) => peer.send(makeReport(report)),
    listen(onReport, onClosed) {
      peer.listen(
        (data) => {
          const parsed = parse(data);
          if (parsed.ok) onReport(parsed.value);
          else onClosed('fault');
        },
        () => onClosed('left'),
      );
    },
    revive: () => peer.tryAddresses(makeCandidates(theirs, ++attempts)),
    close: peer.close,
  };
}

import type { FunctionComponent } from 'preact';
import { playReplay } from '../engine/index.ts';
import { checksumOf } from '../formats/checksum.ts';
import { attempt } from '../formats/failure.ts';
import { marksShownBy } from '../formats/marks.ts';
import { packRecording, recordingOf, replayOf, unpackRecording } from '../formats/recording.ts';
import { contestIn } from '../player/challenges.ts';
import { raceResultOf } from '../player/verdict.ts';
import { keepChallenge, listChallenges, loadChallenge } from '../storage/challenges.ts';
import type { Challenges } from '../ui/friends/challenges.ts';
import { ChallengePage } from '../ui/friends/dare.tsx';
import { Friends } from '../ui/friends/friends.tsx';
import { InCompany, type InCompanyProps } from '../ui/friends/in-company.tsx';
import { Table } from '../ui/friends/table.tsx';
import type { ScreenTable } from '../ui/routes.ts';
import type { Parts } from './routes.ts';
import '../ui/styles/on-demand.css';

interface FriendScreens extends Pick<ScreenTable, 'friends' | 'challenge' | 'table'> {
  inCompany: FunctionComponent<InCompanyProps>;
}

/** The screens of play with other people, joined to storage. */
export function friendScreens({ store }: Parts): FriendScreens {
  const challenges: Challenges = {
    list: () => listChallenges(store),
    noteTry: (id, own) => loadChallenge(store, id, own),
    async receive({ replay, marks, dare: { name, isOneLevel, answers = null } }) {
      const game = playReplay(replay);
      const result = game.snapshot();
      const packet = packRecording({ ...recordingOf(replay), marks });
      const id = `dare${checksumOf(packet)}${checksumOf(name)}`;
      const contest = contestIn(game.setup, result, isOneLevel);
      const theirs = raceResultOf(game.setup, result, isOneLevel);
      await keepChallenge(store, {
        id,
        name,
        at: Date.now(),
        contest,
        theirs,
        own: answers,
        replay: packet,
      });
      return id;
    },
    async open(id) {
      const stored = await loadChallenge(store, id);
      const opened = attempt(() => {
        const recording = unpackRecording(stored!.replay);
        const { options, marks = marksShownBy(options) } = recording;
        const replay = replayOf(recording);
        return { ...stored!, replay, marks, result: playReplay(replay).snapshot() };
      });
      return opened.ok ? opened.value : undefined;
    },
  };
  return {
    friends: () => <Friends challenges={challenges} />,
    challenge: (route) => <ChallengePage {...route} challenges={challenges} />,
    table: Table,
    inCompany: (props) => <InCompany {...props} challenges={challenges} />,
  };
}

import type { ReactNode } from 'react';
import { EAGER_LEVEL, KEEP_BUDGET, LOAD_BUDGET } from '../../../shared/playback/aspiration.ts';
import type { PlaybackGroup } from '../../../shared/playback/playback.ts';
import { openLevel } from '../../editor/open-level.ts';
import { playback } from '../../editor/playback.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { selection } from '../../editor/selection.ts';
import { Facts } from '../../ui/facts.tsx';
import { counted, measure, whole } from '../../ui/figures.ts';
import { Section } from '../section.tsx';
import './playback-groups.css';

const MOST_GROUPS_SHOWN = 8;
/** The length of a bar, in periods. */
const FULL_SCALE = 2;

const ms = (value: number): string => `${measure(value)} ms`;
const share = (periods: number): string => `${100 * Math.min(periods / FULL_SCALE, 1)}%`;
const urgency = ({ id, desired, aspiration }: PlaybackGroup): number =>
  2 * Number(selection().has(id)) + Number(aspiration < desired);

/** What playback aspiration has measured and decided. Absent in a level with no tracks. */
export function PlaybackGroups(): ReactNode {
  useRefresh(({ count }) => count);
  if (openLevel().document.settings.timeline.tracks.length === 0) return null;
  const { ticks, staleTicks, periodMs, groups } = playback();
  const shown = groups.toSorted((a, b) => urgency(b) - urgency(a)).slice(0, MOST_GROUPS_SHOWN);
  return (
    <Section title="Playback" note={`${whole(staleTicks)} of ${counted(ticks, 'tick')} stale`}>
      <Facts
        facts={[
          ['Load budget', ms(LOAD_BUDGET * periodMs)],
          ['Keep budget', ms(KEEP_BUDGET * periodMs)],
        ]}
      />
      {groups.length === 0 && <p className="faint">No track changes a shape, so nothing is rebuilt.</p>}
      {shown.map((group) => (
        <Group key={group.id} group={group} periodMs={periodMs} />
      ))}
      {groups.length > shown.length && (
        <p className="faint">And {whole(groups.length - shown.length)} more. Select one to see it.</p>
      )}
    </Section>
  );
}

function Group({ group, periodMs }: { group: PlaybackGroup; periodMs: number }): ReactNode {
  const { id, desired, aspiration, policy } = group;
  const name = openLevel().document.get(id)?.name || id;
  const probe = policy.latestProbe;
  return (
    <div className="playback-group" role="group" aria-label={name}>
      <p>
        <span className="clipped">{name}</span>
        <span className="faint">
          Aspiration {aspiration}, desired {desired}
        </span>
      </p>
      {Array.from({ length: desired + 1 }, (_, level) => {
        const averageMs = policy.timingOf(level)?.averageMs;
        const isOver = level > EAGER_LEVEL && (averageMs ?? 0) > policy.budgetOf(level, periodMs);
        return (
          <div key={level} className="playback-level" aria-current={level === aspiration} data-over={isOver}>
            <span>Level {level}</span>
            <span className="playback-bar" aria-hidden>
              <span style={{ width: share((averageMs ?? 0) / periodMs) }} />
              <i style={{ left: share(LOAD_BUDGET) }} />
              <i style={{ left: share(KEEP_BUDGET) }} />
            </span>
            <span>{averageMs === undefined ? 'not built' : ms(averageMs)}</span>
          </div>
        );
      })}
      {probe && (
        <p className="faint">
          {probe.tookMs === undefined
            ? `Probing level ${probe.level}…`
            : `The last probe, of level ${probe.level}, took ${ms(probe.tookMs)}`}
        </p>
      )}
    </div>
  );
}

import {
  Box,
  ChevronRight,
  Component,
  Eye,
  EyeOff,
  Folder,
  Lock,
  LockOpen,
  Scissors,
  type LucideIcon,
} from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { groupIdOf, titleAt, titleOfRecord } from '../../../shared/level/groups/tree-keys.ts';
import { hasSurface, kindOf } from '../../../shared/solids/kinds.ts';
import { isMarker } from '../../../shared/solids/marker.ts';
import { isPlacement } from '../../../shared/solids/prefab.ts';
import type { Solid } from '../../../shared/solids/solid.ts';
import { renameAt } from '../../editor/grouping.ts';
import { openLevel } from '../../editor/open-level.ts';
import { palette } from '../../editor/solid-edits.ts';
import type { Flag } from '../../editor/visibility.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { whole } from '../../ui/figures.ts';
import { KIND_ICONS } from '../../ui/kind-icons.tsx';
import { markerIcon } from '../../ui/marker-icons.ts';
import { ValueField } from '../../ui/value-field.tsx';
import { ROW_PIXELS } from '../use-row-window.ts';
import type { Row } from './record-rows.ts';

const INDENT_PIXELS = 12;
/** Deeper rows are indented no further, so that their names stay in view. */
const DEEPEST_INDENT = 8;

/** Of the records that a row stands for. */
type Share = 'none' | 'some' | 'all';

/** What a row shows. Its values are plain, so a row that has not changed is not rendered again. */
interface Look {
  readonly title: string;
  readonly icon: LucideIcon;
  readonly color?: string;
  readonly members?: number;
  /** Absent for a cut, which has no flags of its own. */
  readonly hidden?: Share;
  readonly locked?: Share;
  readonly dimmed: boolean;
}

function iconOf(record: Solid): LucideIcon {
  if (isMarker(record)) return markerIcon(kindOf(record));
  return isPlacement(record) ? Component : (KIND_ICONS[record.kind] ?? Box);
}

function lookOfRecord(record: Solid): Look {
  const { document, world } = openLevel();
  const slot = document.slotOf(record.id);
  const title = titleOfRecord(document, record);
  if (slot === undefined) return { title, icon: Scissors, dimmed: record.hidden === true };
  return {
    title,
    icon: iconOf(record),
    color: hasSurface(record) ? palette().get(record.material)?.color : undefined,
    hidden: record.hidden ? 'all' : 'none',
    locked: record.locked ? 'all' : 'none',
    dimmed: !world.shows(slot),
  };
}

export function lookOf({ key, record }: Pick<Row, 'key' | 'record'>): Look {
  if (record) return lookOfRecord(record);
  const { document } = openLevel();
  const { records, hidden, locked } = document.groups.tallyOf(groupIdOf(key)!);
  const share = (count: number): Share => (count === 0 ? 'none' : count < records ? 'some' : 'all');
  return {
    title: titleAt(document, key),
    icon: Folder,
    members: records,
    hidden: share(hidden),
    locked: share(locked),
    dimmed: hidden === records,
  };
}

interface TreeRowProps extends Look, Omit<Row, 'key' | 'record'> {
  readonly rowKey: string;
  readonly elementId: string;
  readonly selected: boolean;
  readonly states: string;
  /** Present while its name is being typed. */
  readonly endRenaming?: () => void;
}

export const TreeRow = memo(function TreeRow(props: TreeRowProps): ReactNode {
  const { rowKey, title, icon: Icon, color, members, hidden, locked, depth, open, endRenaming } = props;
  return (
    <div
      id={props.elementId}
      className={`outliner-row ${props.states} ${props.dimmed ? 'dimmed' : ''}`}
      style={{ height: ROW_PIXELS, paddingLeft: Math.min(depth, DEEPEST_INDENT) * INDENT_PIXELS }}
      role="treeitem"
      aria-label={title}
      aria-description={
        [hidden === 'all' && 'hidden', locked === 'all' && 'locked'].filter(Boolean).join(', ') || undefined
      }
      aria-selected={props.selected}
      aria-expanded={open}
      aria-level={depth + 1}
      aria-posinset={props.index + 1}
      aria-setsize={props.siblings}
      data-key={rowKey}
    >
      <span className="twisty" data-action={open === undefined ? undefined : 'open'}>
        {open !== undefined && <ChevronRight />}
      </span>
      <Icon style={{ color: color && `color-mix(in srgb, ${color} 70%, var(--text))` }} />
      {endRenaming ? (
        <NameField rowKey={rowKey} title={title} end={endRenaming} />
      ) : (
        <>
          <span className="clipped" data-members={members === undefined ? undefined : whole(members)}>
            {title}
          </span>
          {locked && <Toggle flag="locked" share={locked} />}
          {hidden && <Toggle flag="hidden" share={hidden} />}
        </>
      )}
    </div>
  );
});

const TOGGLES = {
  hidden: { set: 'Hide', clear: 'Show', on: EyeOff, off: Eye },
  locked: { set: 'Lock', clear: 'Unlock', on: Lock, off: LockOpen },
} as const;

function Toggle({ flag, share }: { flag: Flag; share: Share }): ReactNode {
  const { set, clear, on, off } = TOGGLES[flag];
  const [label, Icon] = share === 'none' ? [set, off] : [clear, on];
  return (
    <button
      type="button"
      className={`row-toggle ${share}`}
      tabIndex={-1}
      aria-label={label}
      title={label}
      data-action={flag}
      onMouseDown={keepFocus}
    >
      <Icon />
    </button>
  );
}

function NameField({ rowKey, title, end }: { rowKey: string; title: string; end(): void }): ReactNode {
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => field.current!.querySelector('input')!.focus({ preventScroll: true }), []);

  function returnToTree(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    document.querySelector<HTMLElement>('.outliner-list')!.focus();
  }

  return (
    <div ref={field} className="row-name" onBlur={end} onKeyDown={returnToTree}>
      <ValueField label="New name" read={() => title} apply={(text) => renameAt(rowKey, text)} />
    </div>
  );
}

import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { chooseCommand } from '../../commands/command-list.ts';
import { keyOf } from '../../editor/key-bindings.ts';
import { useViewSettings, type ViewSettings } from '../../editor/view-settings.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { Tip } from '../../ui/tip.tsx';

interface Badge {
  /** The switch that a click puts back. */
  readonly command: string;
  readonly label: string;
  readonly tip: string;
  isShown(settings: ViewSettings): boolean;
}

const BADGES: readonly Badge[] = [
  {
    command: 'view.freeze',
    label: 'View frozen',
    tip: 'Culling is held at the earlier camera. Click to release it.',
    isShown: ({ frozen }) => frozen !== undefined,
  },
  {
    command: 'view.veils',
    label: 'Sky and tool brushes hidden',
    tip: 'Triggers and colliders, as the sky and clips of a map are, are not drawn. Click to show them.',
    isShown: ({ veils }) => !veils,
  },
  {
    command: 'view.leavesOnly',
    label: 'Meshlets only',
    tip: 'Distant solids are drawn at full detail. Click to simplify them again.',
    isShown: ({ leavesOnly }) => leavesOnly,
  },
  {
    command: 'view.occlusion',
    label: 'Occlusion off',
    tip: 'Solids behind others are drawn too. Click to leave them out again.',
    isShown: ({ occlusion }) => !occlusion,
  },
  {
    command: 'view.culling',
    label: 'Culling off',
    tip: 'The whole level is drawn at full detail. Click to cull it again.',
    isShown: ({ culling }) => !culling,
  },
];

/** A switch that is left on by mistake would otherwise look like a slow or broken editor. */
export function ViewBadges(): ReactNode {
  const settings = useViewSettings();
  return BADGES.filter(({ isShown }) => isShown(settings)).map(({ command, label, tip }) => (
    <Tip key={command} text={tip} keys={keyOf(command)}>
      <button
        type="button"
        className="button view-badge"
        onMouseDown={keepFocus}
        onClick={() => chooseCommand(command)}
      >
        {label} <X />
      </button>
    </Tip>
  ));
}

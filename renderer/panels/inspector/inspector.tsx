import type { ReactNode } from 'react';
import { openLevel } from '../../editor/open-level.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { selection } from '../../editor/selection.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { LevelFields } from './level-fields.tsx';
import { ToolPalette } from './material-fields.tsx';
import { SECTIONS } from './sections.ts';
import './inspector.css';

export function Inspector(): ReactNode {
  const isPainting = useToolSettings(({ tool }) => tool === 'paint');
  return (
    <>
      {isPainting && <ToolPalette />}
      <Sections isPainting={isPainting} />
    </>
  );
}

function Sections({ isPainting }: { isPainting: boolean }): ReactNode {
  useRefresh();
  const ids = selection();
  if (ids.size === 0) return <LevelFields>{!isPainting && <ToolPalette />}</LevelFields>;
  const [first] = ids;
  const only = ids.size === 1 ? openLevel().document.get(first) : undefined;
  // The key keeps half-typed text from passing to another record.
  return SECTIONS.map((Section, index) => <Section key={`${index} ${first}`} ids={ids} only={only} />);
}

import { X } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { hasPaintedFaces } from '../../../shared/geometry/painted-faces.ts';
import { paintedFacesOf } from '../../../shared/level/edits/paint.ts';
import { attempt } from '../../editor/failure.ts';
import { addMaterial, clearPaint, paintSolids } from '../../editor/material-edits.ts';
import { foundIn, MIXED, sharedValue } from '../../editor/selected-values.ts';
import { hasMaterial, palette } from '../../editor/solid-edits.ts';
import { useToolSettings } from '../../editor/tool-settings.ts';
import { keepFocus } from '../../ui/keep-focus.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { Swatch } from '../../ui/swatch.tsx';
import type { Inspected } from './inspected.ts';
import { Palette } from './palette.tsx';

const MOST_FACES_LISTED = 12;

const takeUp = (material: string): void => useToolSettings.setState({ material });

/** The material that the Draw and Paint tools use. */
export function ToolPalette(): ReactNode {
  const { tool, material } = useToolSettings();
  return (
    <Palette
      title={tool === 'paint' ? 'Paint with' : 'Draw with'}
      current={material}
      onChoose={takeUp}
      onAdd={(color) => takeUp(addMaterial(color, []))}
    />
  );
}

/** With the Paint tool in hand its own palette stands in for this one. */
export function MaterialFields({ ids, only }: Inspected): ReactNode {
  const isPainting = useToolSettings(({ tool }) => tool === 'paint');
  const paint = useCallback((id: string) => paintSolids(ids, id), [ids]);
  const material = sharedValue(ids, 'Material', (record) =>
    hasMaterial(record) ? record.material : undefined,
  );
  if (material === undefined || isPainting) return null;
  return (
    <Palette
      title="Material"
      current={material === MIXED ? undefined : material}
      onChoose={paint}
      onAdd={(color) => addMaterial(color, ids)}
    >
      <PaintedFaces ids={ids} only={only} />
    </Palette>
  );
}

function PaintedFaces({ ids, only }: Inspected): ReactNode {
  if (!foundIn(ids, 'painted', (records) => records.some(hasPaintedFaces))) return null;
  const faces = only ? paintedFacesOf(only) : [];
  const materials = palette();
  return (
    <>
      {faces.slice(0, MOST_FACES_LISTED).map(([face, id]) => (
        <div key={face} className="painted-face">
          <Swatch color={materials.get(id)!.color} />
          <span className="clipped">{/^\d+$/.test(face) ? `face ${face}` : face}</span>
          <span className="faint clipped">{materials.get(id)!.name || id}</span>
          <IconButton label={`Clear the paint on ${face}`} icon={X} onClick={() => clearPaint(ids, face)} />
        </div>
      ))}
      {faces.length !== 1 && (
        <button
          type="button"
          className="button filled"
          onMouseDown={keepFocus}
          onClick={() => void attempt(() => clearPaint(ids))}
        >
          Clear {faces.length > 0 && `${faces.length} `}Painted Faces
        </button>
      )}
    </>
  );
}

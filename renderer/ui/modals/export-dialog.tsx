import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { ENGINES, type Engine } from '../../../shared/formats/format.ts';
import { isScale, SCALE_RANGE } from '../../../shared/formats/map/units.ts';
import { isTolerance, TOLERANCE_RANGE } from '../../../shared/formats/terrain/tolerance.ts';
import { EXPORT_FORMATS, formatIn, type ExportSettings } from '../../editor/export-settings.ts';
import type { ExportRequest } from '../../editor/modals.ts';
import './export-dialog.css';
import { ModalFrame } from './modal-frame.tsx';
import { NumberRow } from './number-row.tsx';
import { OptionRow } from './option-row.tsx';

const ENGINE_WORDS: Record<Engine, { label: string; hint: string }> = {
  godot: { label: 'Godot', hint: 'Collision comes from the ends of names. Stairs get a ramp.' },
  unreal: { label: 'Unreal', hint: 'Collision comes as convex UCX_ meshes.' },
  unity: { label: 'Unity', hint: "Formwork's editor script adds colliders from the names." },
  blender: { label: 'Blender', hint: 'No colliders. Your data becomes custom properties.' },
};

export function ExportDialog({
  request,
  close,
}: {
  request: ExportRequest;
  close(answer?: string): void;
}): ReactNode {
  const [settings, setSettings] = useState(request.first);
  const [scaleText, setScaleText] = useState(String(settings.scale));
  const [toleranceText, setToleranceText] = useState(String(settings.tolerance ?? ''));
  const chosenFormat = useRef<HTMLInputElement>(null);
  const { title, options } = formatIn(settings);
  const isScaleWrong = options.includes('scale') && !isScale(Number(scaleText));
  const asksTolerance = request.hasTerrain && options.includes('tolerance');
  const tolerance = toleranceText.trim() === '' ? undefined : Number(toleranceText);
  const isToleranceWrong = asksTolerance && tolerance !== undefined && !isTolerance(tolerance);
  const set = (fields: Partial<ExportSettings>): void => setSettings({ ...settings, ...fields });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (isScaleWrong || isToleranceWrong) return;
    request.change({
      ...settings,
      ...(options.includes('scale') && { scale: Number(scaleText) }),
      ...(asksTolerance && { tolerance }),
    });
    close('export');
  }

  return (
    <ModalFrame title="Export" className="export-dialog" initialFocus={chosenFormat} dismiss={close}>
      <form onSubmit={submit}>
        <OptionRow
          label="Format"
          hint={title}
          chosenRef={chosenFormat}
          value={settings.extension}
          options={EXPORT_FORMATS.map(({ extension }) => ({ value: extension, label: extension }))}
          onChoose={(extension) => set({ extension })}
        />
        <OptionRow
          label="Contents"
          value={settings.selection}
          options={[
            { value: false, label: 'Whole level' },
            {
              value: true,
              label:
                request.selected > 0 ? `Selection (${request.selected.toLocaleString('en')})` : 'Selection',
              disabled: request.selected === 0,
            },
          ]}
          onChoose={(selection) => set({ selection })}
        />
        {options.includes('engine') && (
          <OptionRow
            label="Engine"
            hint={ENGINE_WORDS[settings.engine].hint}
            value={settings.engine}
            options={ENGINES.map((value) => ({ value, label: ENGINE_WORDS[value].label }))}
            onChoose={(engine) => set({ engine })}
          />
        )}
        {options.includes('merged') && (
          <OptionRow
            label="Meshes"
            hint={
              settings.merged
                ? 'One for each group and material, without buried faces.'
                : 'One for each solid.'
            }
            value={settings.merged}
            options={[
              { value: false, label: 'Separate' },
              { value: true, label: 'Merged' },
            ]}
            onChoose={(merged) => set({ merged })}
          />
        )}
        {options.includes('scale') && (
          <NumberRow
            label="Scale"
            text={scaleText}
            hint="Map units in one metre."
            problem={isScaleWrong && `Type a number ${SCALE_RANGE}.`}
            onType={setScaleText}
          />
        )}
        {asksTolerance && (
          <NumberRow
            label="Tolerance"
            text={toleranceText}
            placeholder="Auto"
            hint="The metres by which terrain may stray from its formula."
            problem={isToleranceWrong && `Type a number ${TOLERANCE_RANGE}, or nothing.`}
            onType={setToleranceText}
          />
        )}
        <footer>
          <button type="button" className="button filled" onClick={() => close()}>
            Cancel
          </button>
          <button type="submit" className="button filled primary" disabled={isScaleWrong || isToleranceWrong}>
            Export…
          </button>
        </footer>
      </form>
    </ModalFrame>
  );
}

import type { ReactNode } from 'react';
import { chooseCommand, COMMANDS } from '../commands/command-list.ts';
import { openLevel } from '../editor/open-level.ts';
import { usePlay } from '../editor/play-state.ts';
import { useRefresh } from '../editor/refresh.ts';
import { ANGLE_STEPS, GRID_STEPS, useToolSettings } from '../editor/tool-settings.ts';
import { ChoiceMenu } from '../ui/choice-menu.tsx';
import { KIND_CHOICES, materialChoices } from '../ui/choices.tsx';
import { CommandButton } from '../ui/command-button.tsx';
import { OpeningChoice } from './opening-choice.tsx';
import './toolbar.css';

const TOOLS = COMMANDS.filter(({ id }) => id.startsWith('tool.'));
/** The first so many keep their labels longest. */
const MAIN_TOOLS = 5;
const GRID_CHOICES = GRID_STEPS.map((metres) => ({ value: metres, label: `${metres} m` }));
const ANGLE_CHOICES = ANGLE_STEPS.map((degrees) => ({ value: degrees, label: `${degrees}°` }));

export function Toolbar(): ReactNode {
  const { kind, material, gridMetres, angleDegrees, space, tool } = useToolSettings();
  const isPlaying = usePlay((play) => play.isPlaying);
  useRefresh(() => openLevel().document.settings.materials);
  return (
    <div className="toolbar" role="toolbar" aria-label="Tools">
      {TOOLS.map(({ id, title }, at) => (
        <CommandButton
          key={id}
          id={id}
          label={title}
          className={at < MAIN_TOOLS ? 'main-tool' : 'other-tool'}
        />
      ))}
      <hr />
      {tool === 'door' || tool === 'window' ? (
        <OpeningChoice sort={tool} />
      ) : (
        <>
          <ChoiceMenu
            label="Kind to draw"
            value={kind}
            choices={KIND_CHOICES}
            onChoose={(id) => chooseCommand(`add.${id}`)}
          />
          <ChoiceMenu
            label="Material to draw with"
            value={material}
            choices={materialChoices()}
            onChoose={(id) => useToolSettings.setState({ material: id })}
          />
        </>
      )}
      <hr />
      <ChoiceMenu
        label="Grid"
        showLabel
        value={gridMetres}
        choices={GRID_CHOICES}
        onChoose={(metres) => useToolSettings.setState({ gridMetres: metres })}
      />
      {tool === 'rotate' && (
        <ChoiceMenu
          label="Angle step"
          value={angleDegrees}
          choices={ANGLE_CHOICES}
          onChoose={(degrees) => chooseCommand(`grid.angle.${degrees}`)}
        />
      )}
      <CommandButton id="grid.snap" />
      <CommandButton id="grid.magnet" />
      <CommandButton id="gizmo.local" label={space === 'local' ? 'Local' : 'World'} className="gizmo-space" />
      <CommandButton
        id={isPlaying ? 'play.stop' : 'play.start'}
        label={isPlaying ? 'Stop' : 'Play'}
        className="toolbar-end"
      />
      <hr />
      <CommandButton id="edit.undo" />
      <CommandButton id="edit.redo" />
      <hr />
      <CommandButton id="help.palette" />
      <CommandButton id="help.keys" />
    </div>
  );
}

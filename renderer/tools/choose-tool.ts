import { create } from 'zustand';
import { useToolSettings } from '../editor/tool-settings.ts';

/**
 * Set by asking for the draw tool or a kind, until the next solid is made. Meanwhile a press draws
 * wherever it lands, even where it would otherwise select or move.
 */
export const usePlacing = create<boolean>(() => false);

export function chooseTool(tool: string): void {
  useToolSettings.setState({ tool });
  usePlacing.setState(tool === 'draw');
}

export function chooseKind(kind: string): void {
  useToolSettings.setState({ kind });
  chooseTool('draw');
}

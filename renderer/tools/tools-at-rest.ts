import { notify } from '../editor/notices.ts';
import { isPlaying } from '../editor/play-state.ts';
import { useToolSettings } from '../editor/tool-settings.ts';
import { stopTimeline, useTransport } from '../editor/transport.ts';
import { chooseTool } from './choose-tool.ts';

/** These set points and planes on a solid as the level holds it, and so must see it there. */
const needsRest = (): boolean =>
  ['clip', 'reshape', 'door', 'window'].includes(useToolSettings.getState().tool);

/** Whichever of such a tool and the timeline is taken up last puts the other away. */
export function keepToolsAtRest(): void {
  useToolSettings.subscribe((now, before) => {
    if (now.tool === before.tool || !needsRest() || useTransport.getState().atRest) return;
    stopTimeline();
    notify('The timeline has stopped, as this tool works on the level at rest.');
  });
  useTransport.subscribe(({ atRest }) => {
    if (!atRest && needsRest() && !isPlaying()) chooseTool('select');
  });
}

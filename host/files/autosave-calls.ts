import { z } from 'zod';
import type { AutosaveCalls } from '../../shared/host/calls.ts';
import { bytesArgument, levelArgument, noArguments, type Handlers } from '../dispatch.ts';
import { autosaveId, type Autosaves } from './autosaves.ts';

export function autosaveCalls(autosaves: Autosaves): Handlers<AutosaveCalls> {
  const args = z.object({ id: autosaveId });
  return {
    writeAutosave: {
      args: args.extend({ level: levelArgument, bytes: bytesArgument }),
      run: ({ id, level, bytes }) => autosaves.write(id, level, bytes).then(() => null),
    },
    removeAutosave: { args, run: ({ id }) => autosaves.remove(id).then(() => null) },
    listAutosaves: { args: noArguments, run: () => autosaves.list() },
    readAutosave: { args, run: ({ id }) => autosaves.read(id) },
    chooseAutosavedFile: { args, run: ({ id }) => autosaves.chooseFile(id) },
  };
}

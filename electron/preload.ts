import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import {
  bridgeName,
  callChannel,
  eventChannel,
  type DesktopBridge,
  type DesktopEvent,
} from '../shared/host/bridge.ts';
import type { Call } from '../shared/host/calls.ts';
import { failure } from '../shared/host/result.ts';

const invoke: Call = (method, args) => ipcRenderer.invoke(callChannel, method, args);

const bridge: DesktopBridge = {
  // The drop calls take a path. A page that could make them could name any file.
  call: async (method, args) =>
    method === 'droppedLevel' || method === 'droppedAsset'
      ? failure('bad-request', 'Only a dropped file can be opened this way.')
      : invoke(method, args),
  droppedLevel: (file) => invoke('droppedLevel', { path: webUtils.getPathForFile(file as File) }),
  droppedAsset: (level, file) =>
    invoke('droppedAsset', { level, path: webUtils.getPathForFile(file as File) }),
  listen(listener) {
    const forward = (_sender: IpcRendererEvent, event: DesktopEvent): void => listener(event);
    ipcRenderer.on(eventChannel, forward);
    return () => void ipcRenderer.off(eventChannel, forward);
  },
};

contextBridge.exposeInMainWorld(bridgeName, bridge);

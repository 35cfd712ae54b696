import { bridgeName, type DesktopBridge } from '../../shared/host/bridge.ts';
import type { Host } from '../../shared/host/host.ts';
import { browserHost } from './browser-host.ts';
import { desktopHost } from './desktop-host.ts';

/** The host that this page runs in. Call it once. */
export function connectHost(): Host {
  const bridge = (window as { [bridgeName]?: DesktopBridge })[bridgeName];
  return bridge ? desktopHost(bridge) : browserHost();
}

import { app, protocol } from 'electron';
import { serveBundle } from '../host/bundle.ts';

const scheme = 'app';
const host = 'bundle';

export function pageAddress(pathname: string): string {
  return `${scheme}://${host}${pathname}`;
}

/** Compares the parts, because Node gives every URL of a custom scheme the origin "null". */
export function isOwnPage(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${scheme}:` && url.host === host;
}

export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function serveAppScheme(): void {
  const bundle = serveBundle(app.getAppPath());
  protocol.handle(scheme, async ({ url }) => {
    // Whole bytes: a stream that fails crashes Electron 43.0.0.
    const { body, status, headers } = await bundle(isOwnPage(url) ? new URL(url).pathname : '');
    return new Response(body, { status, headers });
  });
}

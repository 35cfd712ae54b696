import type { IncomingMessage, ServerResponse } from 'node:http';
import { serveBundle } from '../bundle.ts';

export function bundlePages(
  packageFolder: string,
): (request: IncomingMessage, response: ServerResponse) => Promise<void> {
  const bundle = serveBundle(packageFolder);
  return async (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { allow: 'GET, HEAD' }).end();
      return;
    }
    const [pathname] = request.url!.split('?');
    const { status, headers, body } = await bundle(pathname);
    response.writeHead(status, headers).end(body);
  };
}

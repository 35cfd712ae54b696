import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import type { Bytes } from '../shared/host/calls.ts';
import { unlessMissing } from './files/file-errors.ts';
import { portablePath } from './files/scope.ts';

const contentSecurityPolicy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "style-src-attr 'unsafe-inline'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Isolation is what allows SharedArrayBuffer and precise timers. Workers need it on their own scripts too. */
export const isolationHeaders = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
  'cross-origin-resource-policy': 'same-origin',
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};

const contentTypes: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.wasm': 'application/wasm',
  '.woff2': 'font/woff2',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

interface BundleResponse {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: Bytes | string;
}

/** Serves the built editor to both hosts. A request is only looked up in the list of built files, never joined to a path. */
export function serveBundle(packageFolder: string): (pathname: string) => Promise<BundleResponse> {
  const folder = join(packageFolder, 'dist', 'renderer');
  const manifest = new Map(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name))
      .map((file) => [encodeURI(`/${portablePath(folder, file)}`), file]),
  );
  return async (pathname) => {
    const file = manifest.get(pathname === '/' ? '/index.html' : pathname);
    const body = file === undefined ? null : await unlessMissing(readFile(file));
    if (file === undefined || body === null) return respond(404, 'text/plain', 'Not found');
    return respond(200, contentTypes[extname(file)] ?? 'application/octet-stream', body);
  };
}

function respond(status: number, contentType: string, body: Bytes | string): BundleResponse {
  const headers = {
    ...isolationHeaders,
    'content-security-policy': contentSecurityPolicy,
    'content-type': contentType,
    'cache-control': 'no-cache',
  };
  return { status, headers, body };
}

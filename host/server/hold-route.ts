import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { httpCall } from '../../shared/host/calls.ts';
import { autosaveId, type Autosaves } from '../files/autosaves.ts';
import { isToken } from './api-route.ts';

/** From RFC 6455. */
const handshakeSuffix = '258EAFA5-E914-47DA-95CA-C5AB0DC85B11';

/**
 * A WebSocket that carries no message: its end is the news that the page is gone. Timers in a hidden tab are too
 * slow to say so, and open requests would use up the six connections that all tabs share.
 */
export function answerHold(
  { url = '', headers }: IncomingMessage,
  socket: Duplex,
  { token, autosaves }: { token: string; autosaves: Autosaves },
): void {
  const id = autosaveId.safeParse(url.slice(httpCall.holdRoute.length));
  // The protocol is the one header that a page may set.
  if (!id.success || !isToken(headers['sec-websocket-protocol'], token)) return void socket.destroy();
  const accept = createHash('sha1')
    .update(`${headers['sec-websocket-key']}${handshakeSuffix}`)
    .digest('base64');
  socket.once('close', autosaves.hold(id.data));
  for (const event of ['data', 'end', 'error']) socket.on(event, () => socket.destroy());
  const lines = [
    'HTTP/1.1 101 Switching Protocols',
    'Upgrade: websocket',
    'Connection: Upgrade',
    `Sec-WebSocket-Accept: ${accept}`,
    `Sec-WebSocket-Protocol: ${token}`,
  ];
  socket.write(`${lines.join('\r\n')}\r\n\r\n`);
}

import { httpCall, type Bytes, type Call, type Method, type ValueOf } from '../../shared/host/calls.ts';
import { failure, success, type HostResult } from '../../shared/host/result.ts';

const tokenKey = 'formwork-token';

/** Moves the token from the address to the tab's storage: a reload keeps it, a screenshot does not. */
function keepToken(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token === null) return;
  sessionStorage.setItem(tokenKey, token);
  history.replaceState(null, '', location.pathname + location.search);
}

export function callOverHttp(): Call {
  keepToken();
  // Pasting a restarted server's address changes only the fragment, which does not reload the page.
  addEventListener('hashchange', keepToken);
  return (method, argsWithBytes) => {
    const { bytes, ...args } = argsWithBytes as { bytes?: Bytes };
    return post(method, args, bytes && new Blob([bytes]));
  };
}

/** The body is the call's `bytes`. */
export async function post<Name extends Method>(
  method: Name,
  args: object,
  body: Blob | undefined,
): Promise<HostResult<ValueOf<Name>>> {
  try {
    const response = await fetch(httpCall.route, {
      method: 'POST',
      headers: {
        [httpCall.tokenHeader]: sessionStorage.getItem(tokenKey) ?? '',
        [httpCall.callHeader]: encodeURIComponent(JSON.stringify({ method, args })),
      },
      body,
    });
    return response.headers.get('content-type') === httpCall.bytesType
      ? success(new Uint8Array(await response.arrayBuffer()) as ValueOf<Name>)
      : await response.json();
  } catch {
    return failure('disconnected', 'The Formwork server does not answer. Is it still running?');
  }
}

let hold: Promise<void> | undefined;

/** Resolves once the server knows that this page lives, or cannot be told. */
export function holdAutosave(id: string): Promise<void> {
  return (hold ??= new Promise((resolve) => {
    const address = `ws://${location.host}${httpCall.holdRoute}${id}`;
    const socket = new WebSocket(address, sessionStorage.getItem(tokenKey) || []);
    socket.addEventListener('open', () => resolve());
    socket.addEventListener('close', () => resolve((hold = undefined)));
  }));
}

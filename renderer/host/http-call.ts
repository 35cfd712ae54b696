import { httpCall, type Bytes, type Call } from '../../shared/host/calls.ts';
import { failure, success } from '../../shared/host/result.ts';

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
  return async (method, argsWithBytes) => {
    const { bytes, ...args } = argsWithBytes as { bytes?: Bytes };
    try {
      const response = await fetch(httpCall.route, {
        method: 'POST',
        headers: {
          [httpCall.tokenHeader]: sessionStorage.getItem(tokenKey) ?? '',
          [httpCall.callHeader]: encodeURIComponent(JSON.stringify({ method, args })),
        },
        body: bytes && new Blob([bytes]),
      });
      return response.headers.get('content-type') === httpCall.bytesType
        ? success(new Uint8Array(await response.arrayBuffer()))
        : await response.json();
    } catch {
      return failure('disconnected', 'The Formwork server does not answer. Is it still running?');
    }
  };
}

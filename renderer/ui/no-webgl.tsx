import type { ReactNode } from 'react';
import logo from './logo.svg';

export function hasWebGl2(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

export function NoWebGl(): ReactNode {
  return (
    <main className="no-webgl" role="alert">
      <img src={logo} alt="" width={40} height={40} />
      <h1>Formwork needs WebGL 2</h1>
      <p>
        This window could not get a WebGL 2 context. Turn on graphics acceleration in the browser’s settings
        or update the graphics driver, then start Formwork again.
      </p>
      <p>
        Without a graphics card, Chrome and Chromium draw in software when started with{' '}
        <code>--enable-unsafe-swiftshader</code>.
      </p>
    </main>
  );
}

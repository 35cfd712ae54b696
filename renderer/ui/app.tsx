import type { ReactNode } from 'react';
import { Viewport } from '../viewport/viewport.tsx';
import './app.css';

export function App(): ReactNode {
  return (
    <div className="app">
      <main className="stage">
        <Viewport />
      </main>
    </div>
  );
}

import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useReducer, useRef, type ReactNode, type RefObject } from 'react';
import { watchCanvasSize } from './canvas-size.ts';
import { mountControls } from './controls.ts';
import { PaneLabels } from './pane-labels.tsx';
import { drawFrame, mountStage, requestFrame } from './stage.ts';
import './viewport.css';

/** Multisampling is the draw path's business, and an opaque canvas is cheaper to composite. */
const CONTEXT = { antialias: false, alpha: false, powerPreference: 'high-performance' } as const;

/** A browser that has not restored a lost context by then may never do so, and a new canvas takes over. */
const RESTORE_WAIT_MS = 3000;

export function Viewport(): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const overlay = useRef<SVGSVGElement>(null);
  const [canvasSerial, replaceCanvas] = useReducer((serial: number) => serial + 1, 0);
  useLayoutEffect(() => watchCanvasSize(frame.current!, requestFrame), []);
  return (
    <div className="viewport">
      <div className="viewport-frame" ref={frame}>
        <Canvas key={canvasSerial} frameloop="demand" flat gl={CONTEXT} dpr={1}>
          <Stage overlay={overlay} onDead={replaceCanvas} />
        </Canvas>
        <svg className="marks" ref={overlay} aria-hidden />
        <PaneLabels />
      </div>
    </div>
  );
}

function Stage({ overlay, onDead }: { overlay: RefObject<SVGSVGElement | null>; onDead(): void }): null {
  const fiber = useThree((state) => state.get);
  // A priority takes the drawing over from fiber.
  useFrame(drawFrame, 1);
  useEffect(() => {
    Object.assign(fiber().gl.domElement, { role: 'application', ariaLabel: 'Viewport', tabIndex: 0 });
    return mountStage(fiber);
  }, [fiber]);
  useEffect(() => mountControls(fiber().gl.domElement, overlay.current!), [fiber, overlay]);
  useEffect(() => watchContext(fiber().gl.domElement, onDead), [fiber, onDead]);
  return null;
}

function watchContext(canvas: HTMLCanvasElement, onDead: () => void): () => void {
  const watching = new AbortController();
  const { signal } = watching;
  let timer: ReturnType<typeof setTimeout> | undefined;
  canvas.addEventListener('webglcontextlost', () => (timer = setTimeout(onDead, RESTORE_WAIT_MS)), {
    signal,
  });
  canvas.addEventListener('webglcontextrestored', () => clearTimeout(timer), { signal });
  return () => {
    watching.abort();
    clearTimeout(timer);
  };
}

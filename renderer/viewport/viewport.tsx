import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useRef, type ReactNode, type RefObject } from 'react';
import { watchCanvasSize } from './canvas-size.ts';
import { mountControls } from './controls.ts';
import { PaneLabels } from './pane-labels.tsx';
import { drawFrame, mountStage, requestFrame } from './stage.ts';
import './viewport.css';

/** Multisampling is the draw path's business, and an opaque canvas is cheaper to composite. */
const CONTEXT = { antialias: false, alpha: false, powerPreference: 'high-performance' } as const;

export function Viewport(): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const overlay = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => watchCanvasSize(frame.current!, requestFrame), []);
  return (
    <div className="viewport">
      <div className="viewport-frame" ref={frame}>
        <Canvas frameloop="demand" flat gl={CONTEXT} dpr={1}>
          <Stage overlay={overlay} />
        </Canvas>
        <svg className="marks" ref={overlay} aria-hidden />
        <PaneLabels />
      </div>
    </div>
  );
}

function Stage({ overlay }: { overlay: RefObject<SVGSVGElement | null> }): null {
  const fiber = useThree((state) => state.get);
  // A priority takes the drawing over from fiber.
  useFrame(drawFrame, 1);
  useEffect(() => {
    Object.assign(fiber().gl.domElement, { role: 'application', ariaLabel: 'Viewport', tabIndex: 0 });
    return mountStage(fiber);
  }, [fiber]);
  useEffect(() => mountControls(fiber().gl.domElement, overlay.current!), [fiber, overlay]);
  return null;
}

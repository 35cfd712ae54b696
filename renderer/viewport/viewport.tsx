import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';
import { watchCanvasSize } from './canvas-size.ts';
import { drawFrame, mountStage, requestFrame } from './stage.ts';
import './viewport.css';

/** Multisampling is the draw path's business, and an opaque canvas is cheaper to composite. */
const CONTEXT = { antialias: false, alpha: false, powerPreference: 'high-performance' } as const;

export function Viewport(): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => watchCanvasSize(frame.current!, requestFrame), []);
  return (
    <div className="viewport">
      <div className="viewport-frame" ref={frame}>
        <Canvas frameloop="demand" flat gl={CONTEXT} dpr={1}>
          <Stage />
        </Canvas>
      </div>
    </div>
  );
}

function Stage(): null {
  const fiber = useThree((state) => state.get);
  // A priority takes the drawing over from fiber.
  useFrame(drawFrame, 1);
  useEffect(() => {
    Object.assign(fiber().gl.domElement, { role: 'application', ariaLabel: 'Viewport', tabIndex: 0 });
    return mountStage(fiber);
  }, [fiber]);
  return null;
}

import type { ReactNode } from 'react';
import type { DetailFloor } from '../../../../shared/terrain/floor.ts';

const [WIDTH, HEIGHT, PLOT_HEIGHT] = [240, 78, 64];

const metres = (value: number): string => `${Number(value.toPrecision(2))} m`;

/** The residual at each level, on a scale of powers of ten, against the tolerance. */
export function FloorChart({ measured, tolerance }: { measured: DetailFloor; tolerance: number }): ReactNode {
  const { readings, landFloor } = measured;
  const least = tolerance / 100;
  const most = Math.max(10 * tolerance, ...readings.map(({ residual }) => residual));
  const heightOf = (value: number): number =>
    1 + ((PLOT_HEIGHT - 1) * Math.log(Math.max(value, least) / least)) / Math.log(most / least);
  const column = WIDTH / readings.length;
  const line = PLOT_HEIGHT - heightOf(tolerance);
  const texts = readings.map(
    ({ residual, dry }, level) => `Level ${level}: ${dry ? metres(residual) : 'flooded'}`,
  );
  return (
    <svg
      className="floor-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`Residual by level. ${texts.join('. ')}`}
    >
      {readings.map(({ residual }, level) => (
        <g key={level} className={level === landFloor ? 'floor' : level > landFloor ? 'unused' : undefined}>
          <title>{texts[level]}</title>
          <rect
            x={(level + 0.15) * column}
            y={PLOT_HEIGHT - heightOf(residual)}
            width={0.7 * column}
            height={heightOf(residual)}
          />
          {(readings.length <= 16 || level % 2 === 0) && (
            <text x={(level + 0.5) * column} y={HEIGHT - 2} textAnchor="middle">
              {level}
            </text>
          )}
        </g>
      ))}
      <line x1={0} x2={WIDTH} y1={line} y2={line} />
      <text x={WIDTH} y={line - 4} textAnchor="end">
        Tolerance
      </text>
    </svg>
  );
}

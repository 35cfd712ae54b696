export interface Target {
  readonly text: string;
  readonly met: boolean;
}

export interface Row {
  readonly measure: string;
  readonly product: string;
  readonly against?: string;
  readonly ratio?: string;
  readonly target?: Target;
}

const COLUMNS = ['Measure', 'Level', 'Rasteriser', 'Formwork', 'Against', 'Ratio', 'Target', 'Result'];

const line = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const TABLE_HEAD = `${line(COLUMNS)}\n${line(COLUMNS.map(() => '---'))}`;

export function tableRow(level: string, rasteriser: string, row: Row): string {
  const { measure, product, against = '', ratio = '', target } = row;
  const verdict = target ? [target.text, target.met ? 'met' : '**missed**'] : ['', ''];
  return line([measure, level, rasteriser, product, against, ratio, ...verdict]);
}

export const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const count = (value: number): string => value.toLocaleString('en');
export const milliseconds = (value: number): string => `${figure(value)} ms`;
export const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
export const longTask = (duration: number): string =>
  duration === 0 ? 'none over 50 ms' : milliseconds(duration);

type Comparison = Pick<Row, 'ratio' | 'target'>;

/** For a product that should be at least `factor` times as fast as the reference. */
export const fasterBy = (product: number, reference: number, factor: number): Comparison => ({
  ratio: `${figure(reference / product)}× as fast`,
  target: { text: `≥ ${factor}×`, met: reference >= factor * product },
});

/** For a product that should cost at most `factor` times the reference. */
export const costsAtMost = (product: number, reference: number, factor: number): Comparison => ({
  ratio: `${figure(product / reference)}× the cost`,
  target: { text: `≤ ${factor}×`, met: product <= factor * reference },
});

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

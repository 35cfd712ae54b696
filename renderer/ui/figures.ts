const WHOLE = new Intl.NumberFormat('en');
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
/** Three figures, but never coarser than a whole number. */
const MEASURE = new Intl.NumberFormat('en', {
  maximumSignificantDigits: 3,
  maximumFractionDigits: 0,
  roundingPriority: 'morePrecision',
});

export const whole = (value: number): string => WHOLE.format(value);

/** Exact while it is short, then `38.2K`. */
export const compact = (value: number): string => (value < 10_000 ? whole(value) : COMPACT.format(value));

export const measure = (value: number): string => MEASURE.format(value);

export const counted = (count: number, noun: string, figure = whole): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

export const bytes = (count: number): string =>
  count < 1e6 ? `${measure(count / 1e3)} kB` : `${measure(count / 1e6)} MB`;

export const distance = (metres: number): string =>
  metres > 0 && metres < 1 ? `${measure(metres * 1000)} mm` : `${measure(metres)} m`;

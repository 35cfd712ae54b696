import { BRIGHTEST, DEFAULT_LIGHTING, LIGHT_QUALITIES } from '../lighting.ts';
import { recordType, type Field } from '../record-type.ts';
import { COLOR, number, oneOf, vector, type Range } from '../value-types.ts';

const { sky, sun, quality } = DEFAULT_LIGHTING;

export const BRIGHTNESS: Range = { min: 0, max: BRIGHTEST, text: `from 0 to ${BRIGHTEST}` };

const SUN_TYPE = recordType([
  {
    key: 'azimuth',
    type: number({ min: -360, max: 360, text: 'from -360 to 360 degrees' }),
    default: sun.azimuth,
    description: 'Where it stands, in degrees clockwise from −Z as seen from above.',
  },
  {
    key: 'elevation',
    type: number({ min: -90, max: 90, text: 'from -90 to 90 degrees' }),
    default: sun.elevation,
    description: 'Its degrees above the horizon.',
  },
  { key: 'color', type: COLOR, default: sun.color, description: 'An sRGB colour, as "#rrggbb".' },
  {
    key: 'intensity',
    type: number(BRIGHTNESS),
    default: sun.intensity,
    description: 'At 1, it lights a surface that faces it as much as a whole sky of 1 does.',
  },
]);

export const LIGHTING_FIELD: Field = {
  key: 'lighting',
  type: recordType([
    {
      key: 'sky',
      type: vector([BRIGHTNESS, BRIGHTNESS, BRIGHTNESS]),
      default: sky,
      description: 'Its linear radiance in red, green and blue, the same from every direction.',
    },
    { key: 'sun', type: SUN_TYPE, default: sun, description: 'The one light that is infinitely far.' },
    {
      key: 'quality',
      type: oneOf(LIGHT_QUALITIES),
      default: quality,
      description: 'How much work goes into bounce light.',
    },
  ]),
  default: DEFAULT_LIGHTING,
  description: 'The sky and the sun.',
};

import { distance } from '../../math/vector.ts';
import type { Bookmark } from '../change.ts';
import { recordType, type RecordType } from '../record-type.ts';
import { IDENTIFIER, number, vector } from '../value-types.ts';
import { metres, NAME } from './fields.ts';

export const USUAL_FOV = 60;

/** A camera may stand far outside the level. */
const COORDINATE = metres(-1e12, 1e12);
const PLACE = vector([COORDINATE, COORDINATE, COORDINATE]);

const BOOKMARK_FIELDS = recordType([
  {
    key: 'id',
    type: IDENTIFIER,
    required: true,
    description: 'Any text. "1" to "9" have keys in the editor.',
  },
  NAME,
  { key: 'eye', type: PLACE, required: true, description: 'Where the camera is, in metres.' },
  { key: 'target', type: PLACE, required: true, description: 'The point that it looks at, in metres.' },
  {
    key: 'fov',
    type: number({ min: 0.01, max: 179.99, text: 'from 0.01 to 179.99 degrees' }),
    default: USUAL_FOV,
    description: 'The vertical field of view, in degrees.',
  },
  {
    key: 'span',
    type: number(metres(0.001, 1e9)),
    description: 'Makes the view orthographic: the metres from the bottom of the picture to its top.',
  },
]);

export const BOOKMARK_TYPE: RecordType = {
  ...BOOKMARK_FIELDS,
  check(value, key) {
    const fault = BOOKMARK_FIELDS.check(value, key);
    if (fault || distance((value as Bookmark).eye, (value as Bookmark).target) > 0) return fault;
    return {
      path: ['target'],
      cause: 'a bookmark looks at its own eye',
      fix: 'Move "target" away from "eye".',
    };
  },
};

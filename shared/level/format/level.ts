import { ZERO } from '../../math/vector.ts';
import { isMarker } from '../../solids/marker.ts';
import type { Solid } from '../../solids/solid.ts';
import type { LevelSettings, Prefab } from '../change.ts';
import { recordType, type Field, type RecordType } from '../record-type.ts';
import {
  COLOR,
  constant,
  FLAG,
  IDENTIFIER,
  listOf,
  listOfUnique,
  number,
  TEXT,
  type ValueType,
} from '../value-types.ts';
import { BOOKMARK_TYPE } from './bookmarks.ts';
import { NAME, POINT, PROPERTIES } from './fields.ts';
import { BRIGHTNESS, LIGHTING_FIELD } from './lighting.ts';
import { MARKER_VALUE } from './markers.ts';
import { PLAYER_FIELD } from './player.ts';
import { SOLID_VALUE } from './solids.ts';
import { TIMELINE_FIELD } from './timeline.ts';

export const FORMAT = 'formwork-level';
export const VERSION = 1;
export const MOST_SOLIDS = 2_000_000;

const idField = (description: string): Field => ({
  key: 'id',
  type: IDENTIFIER,
  required: true,
  description,
});

export const MATERIAL_TYPE = recordType([
  idField('The text by which solids name it.'),
  NAME,
  { key: 'color', type: COLOR, required: true, description: 'An sRGB colour, as "#rrggbb".' },
  { key: 'detail', type: FLAG, default: true, description: 'Whether its surfaces may get Einstein detail.' },
  {
    key: 'emissive',
    type: number(BRIGHTNESS),
    default: 0,
    description: 'The light that it gives off, as a multiple of its colour.',
  },
]);

export const GROUP_TYPE = recordType([
  idField('The text by which its members name it.'),
  NAME,
  { key: 'parent', type: IDENTIFIER, description: 'The id of the group that it is in.' },
  { key: 'pivot', type: POINT, default: ZERO, description: 'The point about which it turns as a whole.' },
  PROPERTIES,
]);

const CONTENT_FIELDS: readonly Field[] = [
  {
    key: 'markers',
    type: listOf(MARKER_VALUE),
    default: [],
    description: 'Spawns, goals, lights, notes and more.',
  },
  {
    key: 'solids',
    type: listOf(SOLID_VALUE),
    required: true,
    description: 'The list of solids, which may be empty.',
  },
];

interface Contents {
  readonly markers: readonly Solid[];
  readonly solids: readonly Solid[];
}

export const splitRecords = (records: readonly Solid[]): Contents => ({
  markers: records.filter(isMarker),
  solids: records.filter((record) => !isMarker(record)),
});

const PREFAB_FIELDS = recordType([
  idField('The text by which placements name it.'),
  NAME,
  PROPERTIES,
  ...CONTENT_FIELDS,
]);

const PREFAB_TYPE: RecordType = {
  ...PREFAB_FIELDS,
  read(prefab) {
    const { markers, solids, ...rest } = PREFAB_FIELDS.read(prefab) as unknown as Contents;
    return { ...rest, records: [...solids, ...markers] };
  },
  write: (prefab) => PREFAB_FIELDS.write({ ...prefab, ...splitRecords((prefab as Prefab).records) }),
};

const listField = (key: string, item: ValueType, noun: string, description: string): Field => ({
  key,
  type: listOfUnique(item, noun),
  default: [],
  description,
});

/** Each is a key of `LevelSettings`. */
export const SETTINGS_TYPE = recordType([
  NAME,
  PLAYER_FIELD,
  LIGHTING_FIELD,
  PROPERTIES,
  listField('materials', MATERIAL_TYPE, 'material', 'Materials that add to or replace the built-in ones.'),
  listField('groups', GROUP_TYPE, 'group', 'The groups that solids and markers may be in.'),
  listField('prefabs', PREFAB_TYPE, 'prefab', 'Sets of solids that are placed as linked copies.'),
  listField('bookmarks', BOOKMARK_TYPE, 'bookmark', 'Cameras to come back to.'),
  TIMELINE_FIELD,
]);

export const LEVEL_TYPE = recordType([
  { key: '$schema', type: TEXT, description: 'Where a text editor finds this schema.' },
  { key: 'format', type: constant(FORMAT), required: true, description: `Always "${FORMAT}".` },
  { key: 'version', type: constant(VERSION), required: true, description: `The number ${VERSION}.` },
  ...SETTINGS_TYPE.fields,
  ...CONTENT_FIELDS,
]);

export const EMPTY_SETTINGS = SETTINGS_TYPE.read({}) as unknown as LevelSettings;

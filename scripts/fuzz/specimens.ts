import { BOX, brushText, entityText, SLOPE, worldText } from '../../shared/formats/map/testing/maps.ts';
import { SETTINGS_TYPE } from '../../shared/level/format/level.ts';
import { SOLID_TYPES } from '../../shared/level/format/solids.ts';
import { PLAYERS } from '../../shared/level/players.ts';
import type { Field } from '../../shared/level/record-type.ts';
import { nickedBox } from '../../shared/residency/testing/worlds.ts';
import { KINDS } from '../../shared/solids/kinds.ts';
import { MARKER_KINDS } from '../../shared/solids/marker.ts';
import { TERRAIN_PRESETS } from '../../shared/terrain/presets.ts';
import type { Dice } from './dice.ts';

// Sound input for the fuzzer to damage. Defaults are spelt out from the format's tables, so new keys join in.

const defaultsOf = (fields: readonly Pick<Field, 'key' | 'default'>[]): object =>
  Object.fromEntries(fields.map((field) => [field.key, field.default]));

const solidOf = (kind: string, fields: object): object => ({
  id: kind,
  kind,
  ...defaultsOf(SOLID_TYPES.get(kind)!.fields.filter((field) => field.default !== undefined)),
  ...fields,
});

const CARVING = {
  cuts: [
    { id: 'door', kind: 'block', position: [0, -0.5, 0], size: [1, 2, 4] },
    { kind: 'cylinder', sides: 5, size: [1, 4, 1], cuts: [{ kind: 'wedge', size: [1, 1, 1] }] },
  ],
  clips: [[0, 1, 1, 1]],
};

const SOLIDS = [
  ...KINDS.flatMap(({ id, sheet, parameters }) => {
    const sides = parameters.some(({ key }) => key === 'sides') ? 8 : undefined;
    const plain = solidOf(id, { size: [3, sheet ? 0 : 2, 3], sides });
    return sheet ? [plain] : [plain, { ...plain, ...CARVING }];
  }),
  solidOf('brush', { planes: nickedBox([2, 2, 2]) }),
  solidOf('brush', { planes: nickedBox([3, 2, 3]), ...CARVING }),
  solidOf('mesh', { source: 'crate.glb', size: [1, 1, 1] }),
  ...TERRAIN_PRESETS.map(({ fields }) => solidOf('terrain', { ...fields, size: [64, 0, 64] })),
];

const MARKERS = MARKER_KINDS.map(({ id, parameters }) => ({
  id,
  kind: id,
  position: [0, 0, 2],
  rotation: [0, 90, 0],
  ...defaultsOf(parameters),
}));

const NOTES = { name: 'A name', properties: { list: [1, 'two'] } };

const SETTINGS = [
  defaultsOf(SETTINGS_TYPE.fields),
  { ...NOTES, player: PLAYERS.quake },
  { bookmarks: [{ id: '1', name: 'Door', eye: [0, 2, 9], target: [0, 0, 0], fov: 60, span: 9 }] },
  {
    timeline: {
      duration: 4,
      fps: 20,
      // prettier-ignore
      tracks: [
        { solid: 'lift', property: 'size.1', keys: [[0, 1], [4, 3, 'linear']] },
        { group: 'yard', property: 'position.1', keys: [[0, 0], [2, 1]] },
      ],
    },
  },
];

export const someRecords = (dice: Dice): object[] => [dice.pick(SOLIDS), dice.pick(MARKERS)];

export function someLevel(dice: Dice): object {
  const [solid, marker] = someRecords(dice);
  const faces = { top: { material: 'moss', alignment: [0, 0, 0, 1, 1], flags: [0, 0, 0] } };
  const lift = { id: 'lift', kind: 'block', size: [1, 1, 1], group: 'yard', faces, locked: true, ...NOTES };
  const least = { format: 'formwork-level', version: 1, solids: [solid] };
  // Alone, a solid takes all the damage.
  if (dice.below(2) === 0) return least;
  return {
    ...dice.pick(SETTINGS),
    ...least,
    materials: [{ id: 'moss', color: '#3a5f0b', detail: false, emissive: 1 }],
    groups: [{ id: 'keep' }, { id: 'yard', parent: 'keep', pivot: [0, 1, 0] }],
    prefabs: [
      { id: 'post', solids: [{ id: 'shaft', kind: 'ramp', size: [1, 2, 1] }], markers: [marker] },
      { id: 'gate', solids: [{ id: 'left', kind: 'prefab', prefab: 'post' }] },
    ],
    markers: [marker],
    solids: [solid, lift, solidOf('prefab', { prefab: 'gate' })],
  };
}

export const MAPS = [
  worldText(brushText(), brushText('clip 0 0 0 1 1 0 0 0', SLOPE)) +
    entityText({ classname: 'info_player_start', origin: '0 0 24', angle: '90' }) +
    entityText({ classname: 'light', origin: '8 8 64', light: '300', _color: '1 0.5 0' }),
  worldText(brushText('wall [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1')) +
    entityText(
      { classname: 'func_group', _tb_type: '_tb_group', _tb_name: 'Hall', _tb_id: '1' },
      brushText(),
    ) +
    entityText({ classname: 'trigger_once', _tb_group: '1' }, brushText('trigger 0 0 0 1 1')),
  worldText(`{\nbrushDef\n${brushText('( ( 0.1 0 0 ) ( 0 0.1 0 ) ) wall 0 0 0', BOX)}}\n`),
];

export const TYPED = [
  '1.5',
  '-1,5',
  '150cm',
  '3/2 ft',
  '22.5°',
  '1e3',
  '{"a":[1,2]}',
  '12345678901234567890',
];

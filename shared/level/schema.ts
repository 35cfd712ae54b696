import type { JsonObject } from '../solids/solid.ts';
import type { KindTypes } from './format/by-kind.ts';
import { LEVEL_TYPE, VERSION } from './format/level.ts';
import { CUT_TYPES, SOLID_TYPES } from './format/solids.ts';

const anyOf = (types: KindTypes): JsonObject => ({ anyOf: [...types.values()].map(({ schema }) => schema) });

/** For text editors and other tools. It cannot say that ids are unique or that what they name exists. */
export const levelSchema = (): JsonObject => ({
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: `Formwork level, version ${VERSION}`,
  ...LEVEL_TYPE.schema,
  $defs: { solid: anyOf(SOLID_TYPES), cut: anyOf(CUT_TYPES) },
});

import type { JsonObject } from '../solids/solid.ts';
import { LEVEL_TYPE, SOLID_TYPES, VERSION } from './format.ts';

/** For text editors and other tools. It cannot say that ids are unique or that materials exist. */
export const levelSchema = (): JsonObject => ({
  $schema: 'https://json-schema.org/draft/2020-12/schema',
  title: `Formwork level, version ${VERSION}`,
  ...LEVEL_TYPE.schema,
  $defs: Object.fromEntries([...SOLID_TYPES].map(([kind, { schema }]) => [kind, schema])),
});

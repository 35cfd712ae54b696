import type { LevelDocument } from '../../shared/level/document.ts';
import { unitsOf } from '../../shared/level/groups/units.ts';
import { dissolveGroups, makeGroup, updateGroup, wholeGroup } from '../editor/grouping.ts';
import { openLevel } from '../editor/open-level.ts';
import { settlePendingField } from '../editor/pending-field.ts';
import { solidIn } from '../editor/solid-edits.ts';
import { listArgument, objectArgument, textArgument } from './arguments.ts';
import type { GroupApi } from './formwork-api.ts';

const idArgument = (id: unknown): string => textArgument('An id', id);

export const groupCalls: GroupApi = {
  groups: () =>
    openLevel().document.settings.groups.map(({ id, name, parent, pivot, properties }) =>
      JSON.parse(JSON.stringify({ id, name, parent, pivot, properties })),
    ),
  members: (id) => wholeGroup(idArgument(id)).records.map((record) => record.id),
  group(ids, fields = {}) {
    const document = settled();
    const records = [...new Set(listArgument('The ids', ids))].map((id) => solidIn(document, idArgument(id)));
    const given = objectArgument('The fields', fields, ['name', 'pivot', 'properties']);
    return makeGroup(unitsOf(document.groups, records), given);
  },
  updateGroup(id, fields) {
    settled();
    updateGroup(
      idArgument(id),
      objectArgument('The fields', fields, ['name', 'parent', 'pivot', 'properties']),
    );
  },
  ungroup(id) {
    settled();
    dissolveGroups([wholeGroup(idArgument(id))]);
  },
};

/** The level with what is being typed applied, and a drag in progress taken back. */
function settled(): LevelDocument {
  settlePendingField();
  openLevel().history.open?.cancel();
  return openLevel().document;
}

import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  addProperty,
  removeProperty,
  renameProperty,
  setProperty,
  type PropertiesEdit,
} from '../../../shared/level/edits/properties.ts';
import { valueOfTyped } from '../../../shared/level/typed-value.ts';
import { useRefresh } from '../../editor/refresh.ts';
import { recordsOf } from '../../editor/selected-values.ts';
import { updateSolids } from '../../editor/solid-edits.ts';
import { whole } from '../../ui/figures.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ValueField } from '../../ui/value-field.tsx';
import { Section } from '../section.tsx';
import type { Inspected } from './inspected.ts';
import { propertyRowsOf, type Holders } from './property-rows.ts';
import { acceptedName } from './typed-values.ts';

const ROWS_AT_A_TIME = 40;

interface PropertiesEditorProps {
  /** "Properties", if absent. */
  readonly title?: string;
  /** What has the properties, as it is now. A long list must be the same list until one of them changes. */
  read(): Holders;
  /** Puts the `properties` of each through `edit`, as one undo step. */
  apply(edit: PropertiesEdit): void;
}

/** Free keys and values, of one thing or of many at once. */
export function PropertiesEditor({ title = 'Properties', read, apply }: PropertiesEditorProps): ReactNode {
  useRefresh();
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const [added, setAdded] = useState<{ readonly key: string }>();
  const list = useRef<HTMLDivElement>(null);
  const holders = read();
  const rows = propertyRowsOf(holders);
  const shown = [...rows.keys().take(most)];
  if (added && rows.has(added.key) && !shown.includes(added.key)) shown.push(added.key);

  /** The new row is there at once, so that its value can be typed next. */
  function add(text: string): void {
    if (text.trim() === '') return;
    apply(addProperty(text.trim()));
    flushSync(() => setAdded({ key: text.trim() }));
  }

  return (
    <Section title={title}>
      <div ref={list} className="properties">
        {shown.map((key) => {
          const { count, shown: value } = rows.get(key)!;
          return (
            <div key={key} className="property" data-added={key === added?.key || undefined}>
              <ValueField
                label={`Key ${key}`}
                read={() => key}
                apply={(text) => apply(renameProperty(key, acceptedName(text, 'a key')))}
              />
              <ValueField
                label={`Value of ${key}`}
                placeholder={value ? undefined : 'mixed'}
                suffix={value && <span className="value-sort">{value.sort}</span>}
                read={() => propertyRowsOf(read()).get(key)?.shown?.text ?? ''}
                apply={(text) => apply(setProperty(key, valueOfTyped(text)))}
              />
              <IconButton label={`Remove ${key}`} icon={X} onClick={() => apply(removeProperty(key))} />
              {count < holders.length && (
                <p className="faint">
                  On {whole(count)} of {whole(holders.length)}
                </p>
              )}
            </div>
          );
        })}
      </div>
      {rows.size > shown.length && (
        <button type="button" className="button filled" onClick={() => setMost(most + ROWS_AT_A_TIME)}>
          Show More of {whole(rows.size)}
        </button>
      )}
      <div className="property">
        <ValueField
          label={`Add to ${title.toLowerCase()}`}
          placeholder="Add a key…"
          read={() => ''}
          apply={add}
          next={() => list.current?.querySelectorAll<HTMLElement>('[data-added] input')[1]}
        />
      </div>
    </Section>
  );
}

export function SelectionProperties({ ids }: Inspected): ReactNode {
  return (
    <PropertiesEditor
      read={() => recordsOf(ids)}
      apply={(edit) =>
        updateSolids(ids, (record) => {
          const properties = edit(record.properties);
          return properties === record.properties ? undefined : { properties };
        })
      }
    />
  );
}

import type { LucideIcon } from 'lucide-react';

export const MENUS = ['File', 'Edit', 'Add', 'Arrange', 'View', 'Level', 'Help'] as const;

export interface MenuPlace {
  readonly menu: (typeof MENUS)[number];
  readonly submenu?: string;
  /** Commands of one section stand together, with separators between sections. */
  readonly section: string;
}

/** One user action. Menus, palette, toolbar, tooltips, key help and the scripting API all come from these. */
export interface Command {
  readonly id: string;
  readonly title: string;
  readonly icon?: LucideIcon;
  /** In tinykeys' notation. These are only the defaults: `keysOf` gives the user's. */
  readonly keys?: readonly string[];
  /** Enter, Tab or Escape, which it takes only while it is enabled and no control has the focus. */
  readonly viewportKey?: string;
  readonly place?: MenuPlace;
  /** These two are asked often, so they must not cost the size of the level. */
  enabled?(): boolean;
  checked?(): boolean;
  run(): void | Promise<void>;
}

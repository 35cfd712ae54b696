export interface MenuCommand {
  readonly kind: 'command';
  /** Comes back through `Host.onCommand`. Any text will do, as long as it is unique. */
  readonly id: string;
  readonly label: string;
  /** In tinykeys' notation, such as `$mod+Shift+S`. Only shown: the page handles every key itself. */
  readonly keys?: string;
  readonly enabled: boolean;
  /** Left out for a command that is not a toggle. */
  readonly checked?: boolean;
}

export interface Menu {
  readonly kind: 'menu';
  readonly label: string;
  readonly items: readonly MenuItem[];
}

export type MenuItem = MenuCommand | Menu | { readonly kind: 'separator' };

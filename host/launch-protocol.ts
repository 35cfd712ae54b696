/** What the `formwork` command passes to Electron. */
export const launchFlags = { selfTest: '--self-test', reportStart: '--report-start' } as const;

/** Printed once the window has loaded, which lets the launcher tell a failed start from a later crash. */
export const startedLine = 'formwork: window loaded';

export const exitCodes = { success: 0, badInput: 1, wrongCall: 2 } as const;

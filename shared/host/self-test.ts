export const selfTestPage = '/host/self-test/index.html';

/** The page writes to the file it was started on, and so only if that is empty and has this name. */
export const selfTestFile = 'formwork-self-test.level.json';

/** The global under which the page leaves a promise of its checks. */
export const selfTestGlobal = 'formworkSelfTest';

export interface SelfTestCheck {
  readonly name: string;
  readonly passed: boolean;
  readonly detail: string;
}

const tests = ['\\.test\\.ts$', '/testing/', '^e2e/'];
const library = (names) => `node_modules/(@types/)?(${names})/`;

/** Tests may reach across layers, so the arrows hold for source alone. */
const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: tests }, to });

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
    forbid('source-imports-no-tests', '^(shared|renderer|host|electron)/', { path: tests }),
    forbid('shared-stands-alone', '^shared/', { path: '^(renderer|host|electron|scripts)/' }),
    forbid('shared-has-no-interface', '^shared/', { path: library('react|react-dom|@react-three|zustand') }),
    forbid('page-has-no-node', '^(shared|renderer)/', { dependencyTypes: ['core'] }),
    forbid('renderer-knows-only-the-host-interface', '^renderer/', { path: '^(host|electron|scripts)/' }),
    forbid('host-is-below-the-shell', '^host/', { path: '^(electron|renderer|scripts)/' }),
    forbid('shell-imports-no-renderer', '^electron/', { path: '^(renderer|scripts)/' }),
    forbid('level-is-below-what-is-derived', '^shared/level/', {
      path: '^shared/(geometry|residency|view)/',
    }),
    forbid('editor-and-draw-have-no-react', '^renderer/(editor|draw)/', {
      path: library('react|react-dom|@react-three'),
    }),
    {
      name: 'only-the-shell-imports-electron',
      comment: 'Importing `electron` in Node starts to download its binary.',
      severity: 'error',
      from: { pathNot: '^electron/(?!testing/|.*\\.test\\.ts$)' },
      to: { path: library('electron'), dependencyTypesNot: ['type-only'] },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};

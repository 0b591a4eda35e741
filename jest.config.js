export default {
  // Jest's own runner would load the source and the parsers again for each test file, which doubles the time.
  runner: 'jest-light-runner/child-process',
  setupFiles: ['<rootDir>/__tests__/support/runner/setup.js'],
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  // Most tests wait for a child process, so no core is kept back for the parent.
  maxWorkers: '100%',
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/examples/'],
};

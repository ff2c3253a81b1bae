// Test files share a page, which saves loading the packages for each one. A hook that a module sets
// as it loads then holds only for the first file, so those that all files need are set here.
import { beforeEach } from 'vitest';
import { cleanup } from 'vitest-browser-react';

beforeEach(async () => {
  await cleanup();
  localStorage.clear();
  scrollTo(0, 0);
});

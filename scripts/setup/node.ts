// Test files share a worker, which saves starting Node and loading the dependencies for each one.
// This runs before every file, so that none of them meets what another has left behind.
import { vi } from 'vitest';

vi.resetModules();
vi.restoreAllMocks();
vi.unstubAllGlobals();
vi.useRealTimers();

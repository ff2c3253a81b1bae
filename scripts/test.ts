// Runs Vitest's projects one after another, so that one browser runs at a time, and adds them up.
// Usage: test.ts [project...]
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { chromiumOptions } from './chromium.js';

const DEFAULT_PROJECTS = ['node', 'browser', 'stories', 'demo'];
const VITEST = join(import.meta.dirname, '../node_modules/vitest/vitest.mjs');

interface Counts {
  passed: number;
  failed: number;
}

function runProject(project: string, report: string): Counts {
  const flags = ['--reporter=default', '--reporter=json', `--outputFile=${report}`];
  const { status } = spawnSync(process.execPath, [VITEST, 'run', '--project', project, ...flags], {
    stdio: 'inherit',
  });
  if (!existsSync(report)) return { passed: 0, failed: 1 };

  const { numTotalTests, numPassedTests }: JsonTestResults = JSON.parse(
    readFileSync(report, 'utf8'),
  );
  // A skipped test counts as failed, and so does a run that broke outside any test.
  const failed = Math.max(numTotalTests - numPassedTests, status === 0 ? 0 : 1);
  return { passed: numPassedTests, failed };
}

console.log(`Chromium: ${chromiumOptions().executablePath}`);

const asked = process.argv.slice(2);
const reports = mkdtempSync(join(tmpdir(), '2048-tests-'));
const total: Counts = { passed: 0, failed: 0 };

for (const project of asked.length > 0 ? asked : DEFAULT_PROJECTS) {
  const { passed, failed } = runProject(project, join(reports, `${project}.json`));
  total.passed += passed;
  total.failed += failed;
}

rmSync(reports, { recursive: true });
console.log(`${total.passed} passed, ${total.failed} failed`);
process.exitCode = total.failed > 0 ? 1 : 0;

// What a run leaves on the runner. None of it needs write access.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { messageOf } from '../../errors.js';
import { safeJson } from '../../report/log-safe.js';
import type { Report } from '../../report/types.js';
import { log, withoutToken } from './log.js';

/** GitHub drops a step's whole summary past 1 MiB. */
export const MAX_SUMMARY_BYTES = 1_000_000;

export function writeOutputs(report: Report): void {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-card-guard-')), 'report.json');
  writeFileSync(file, withoutToken(safeJson(report)));
  const changed = report.cards.filter(({ status }) => status !== 'unchanged');
  setOutput('passed', report.passed);
  setOutput('breaking', report.requiredBump === 'major');
  setOutput('required-bump', report.requiredBump);
  setOutput('suggested-version', changed.length === 1 ? withoutToken(changed[0]?.version.suggested ?? '') : '');
  setOutput('report', file);
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await summary.addRaw(withoutToken(markdown)).write();
  } catch (error) {
    log(`There is no job summary: ${messageOf(error)}`);
  }
}

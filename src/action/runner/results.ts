// What a run leaves on the runner. None of it needs write access.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setOutput, summary } from '@actions/core';
import { versionAskedFor } from '../../core/report/findings.js';
import { safeJson } from '../../core/report/log-safe.js';
import type { Report } from '../../core/report/types.js';
import { messageOf } from '../../util/errors.js';
import { log, withoutToken } from './log.js';

/** GitHub drops a step's whole summary past 1 MiB. */
export const MAX_SUMMARY_BYTES = 1_000_000;

type Outputs = Record<string, string | boolean>;

/** Returns the file's path. */
export function saveReport(report: unknown): string {
  const file = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'agent-card-guard-')), 'report.json');
  writeFileSync(file, withoutToken(safeJson(report)));
  return file;
}

/** Also saves the report, whose path is one of them. */
export function outputsOf(report: Report): Outputs {
  const [changed, ...others] = report.cards.filter(({ status }) => status !== 'unchanged');
  return {
    passed: report.passed,
    breaking: report.requiredBump === 'major',
    'required-bump': report.requiredBump,
    'suggested-version': changed && others.length === 0 ? withoutToken(versionAskedFor(changed) ?? '') : '',
    report: saveReport(report),
  };
}

export function writeOutputs(outputs: Outputs): void {
  try {
    for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  } catch (error) {
    log(`There are no outputs: ${messageOf(error)}`);
  }
}

export async function writeSummary(markdown: string): Promise<void> {
  try {
    await summary.addRaw(withoutToken(markdown)).write();
  } catch (error) {
    log(`There is no job summary: ${messageOf(error)}`);
  }
}

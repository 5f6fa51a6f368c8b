import { renderMarkdown } from '../../core/report/markdown/render.js';
import { prose } from '../../core/report/markdown/text.js';
import { renderText } from '../../core/report/text.js';
import { verify } from '../../features/verify/index.js';
import { tuneForShortRun } from '../../io/short-run.js';
import { FileError, messageForLog, messageOf } from '../../util/errors.js';
import { annotate } from '../runner/annotations.js';
import { log } from '../runner/log.js';
import { MAX_SUMMARY_BYTES, outputsOf, writeOutputs, writeSummary } from '../runner/results.js';
import { annotateServed } from './annotations.js';
import { readOptions } from './inputs.js';

async function main(): Promise<boolean> {
  const { options, notes } = await readOptions();
  const found = await verify(options);
  const report = { ...found, notes: [...found.notes, ...notes] };
  log(renderText(report, { colour: false }));
  await annotateServed(report, options);
  const { passed = false, report: file = '' } = outputsOf(report);
  writeOutputs({ passed, report: file });
  await writeSummary(renderMarkdown(report, { maxBytes: MAX_SUMMARY_BYTES }));
  return report.passed;
}

async function reportUnverified(error: unknown): Promise<boolean> {
  const title = 'The agent could not be verified';
  const place = error instanceof FileError && { file: error.place.path, startLine: error.place.line };
  annotate({ level: 'error', title, message: messageForLog(error), ...place });
  writeOutputs({ passed: false });
  // What the agent printed may hold secrets, so only the log has it.
  await writeSummary(
    `### ❌ ${title}\n\n${messageOf(error)
      .split('\n')
      .map((line) => prose(line.trim()))
      .join('\n- ')}\n`,
  );
  return false;
}

tuneForShortRun();
void main()
  .catch(reportUnverified)
  .then((passed) => {
    process.exitCode = passed ? 0 : 1;
  });

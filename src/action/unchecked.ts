import { FileError, messageForLog } from '../util/errors.js';
import type { Identity } from './comment/identity.js';
import { uncheckedComment } from './comment/markdown.js';
import type { Sticky } from './comment/sticky.js';
import { annotate } from './runner/annotations.js';
import { writeOutputs, writeSummary } from './runner/results.js';

/** Tells the runner that we could not check, and returns the comment that says so. */
export async function reportUnchecked(error: unknown, identity?: Identity): Promise<Sticky> {
  const sticky = uncheckedComment(error, identity);
  const place = error instanceof FileError && { file: error.place.path, startLine: error.place.line };
  annotate({ level: 'error', title: 'The agent cards could not be checked', message: messageForLog(error), ...place });
  writeOutputs({ passed: false });
  await writeSummary(sticky.text);
  return sticky;
}

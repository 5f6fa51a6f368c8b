import { safeJson } from '../core/report/log-safe.js';
import { renderText } from '../core/report/text.js';
import type { Report } from '../core/report/types.js';
import { EXIT, type ExitStatus, type Option } from './command.js';
import { print, wantsColour } from './output.js';

export const FORMAT = {
  choices: ['text', 'json', 'markdown', 'sarif', 'junit', 'gitlab'],
  help: 'How to print the report',
} as const satisfies Option;

export type Format = (typeof FORMAT.choices)[number];

const RENDERERS: Record<Format, (report: Report) => string | Promise<string>> = {
  text: (report) => renderText(report, { colour: wantsColour() }),
  json: safeJson,
  markdown: async (report) => (await import('../core/report/markdown/render.js')).renderMarkdown(report),
  sarif: async (report) =>
    (await import('../core/report/sarif.js')).renderSarif(report, (await import('../core/policy/catalogue.js')).RULES),
  junit: async (report) => (await import('../core/report/junit.js')).renderJunit(report),
  gitlab: async (report) => (await import('../core/report/gitlab.js')).renderGitlab(report),
};

/** Prints the report and returns its verdict. */
export async function printReport(report: Report, format: Format): Promise<ExitStatus> {
  print(await RENDERERS[format](report));
  return report.passed ? EXIT.passed : EXIT.failed;
}

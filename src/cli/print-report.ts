import { safeJson } from '../report/log-safe.js';
import { renderText } from '../report/text.js';
import type { Report } from '../report/types.js';
import { EXIT, type ExitStatus, type Option } from './command.js';
import { print, wantsColour } from './output.js';
import { isUrl } from './read-card.js';

export const FORMAT = {
  choices: ['text', 'json', 'markdown', 'sarif', 'junit', 'gitlab'],
  help: 'How to print the report',
} as const satisfies Option;

export type Format = (typeof FORMAT.choices)[number];

const RENDERERS: Record<Format, (report: Report) => string | Promise<string>> = {
  text: (report) => renderText(report, { colour: wantsColour() }),
  json: safeJson,
  markdown: async (report) => (await import('../report/markdown/render.js')).renderMarkdown(report),
  sarif: async (report) =>
    (await import('../report/sarif.js')).renderSarif(report, (await import('../policy/catalogue.js')).RULES),
  junit: async (report) => (await import('../report/junit.js')).renderJunit(report),
  gitlab: async (report) => (await import('../report/gitlab.js')).renderGitlab(report),
};

/** Prints the report and returns its verdict. `sources` are the cards as the user named them. */
export async function printReport(report: Report, format: Format, sources: string[] = []): Promise<ExitStatus> {
  const shown = sources.some(isUrl) ? (await import('../net/conceal.js')).concealSources(report, sources) : report;
  print(await RENDERERS[format](shown));
  return report.passed ? EXIT.passed : EXIT.failed;
}

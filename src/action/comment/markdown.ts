// The text of the comment and of the job summary.

import { type MarkdownOptions, renderMarkdown } from '../../core/report/markdown/render.js';
import { code, prose } from '../../core/report/markdown/text.js';
import type { Report } from '../../core/report/types.js';
import type { Checked } from '../../features/check/types.js';
import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { Inputs } from '../runner/inputs.js';
import { withoutToken } from '../runner/log.js';
import { MAX_SUMMARY_BYTES } from '../runner/results.js';
import type { Identity } from './identity.js';
import { MAX_COMMENT_BYTES, type Sticky } from './sticky.js';

/** A failed `card-command` may print the job's secrets. The runner masks those in the log, but not in a comment. */
const SEE_THE_LOG = 'The log has what the command printed';

function runUrl(): string {
  const { GITHUB_SERVER_URL = 'https://github.com', GITHUB_REPOSITORY, GITHUB_RUN_ID } = process.env;
  return `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}/actions${GITHUB_RUN_ID ? `/runs/${GITHUB_RUN_ID}` : ''}`;
}

const sourceNote = (identity?: Identity): string[] =>
  identity?.source ? [`Checked by ${quote(identity.source)}`] : [];

function footnotes({ cards, passed }: Report, { built, fail }: Inputs): string[] {
  const committed = !built.command && !built.headFile;
  const remedies = cards.flatMap(({ toPass }) => toPass.flatMap(({ remedy }) => remedy ?? []));
  const [sunset] = remedies.flatMap((remedy) => ('skill' in remedy ? remedy.sunset : []));
  return [
    committed && remedies.length > 0 && '`agent-card-guard fix` writes versions and markers for you',
    !committed &&
      sunset &&
      `If your SDK drops unknown fields, mark a skill with the tags \`deprecated\` and ${quote(`sunset:${sunset}`)}`,
    built.command && !built.headFile && 'Lines count in what the command prints',
    !fail && !passed && 'This does not block, because the workflow sets `fail: false`',
  ].flatMap((note) => note || []);
}

const options = (report: Report, inputs: Inputs, identity: Identity): MarkdownOptions => ({
  runUrl: runUrl(),
  label: identity.scope,
  configPath: inputs.config,
  footnotes: [...footnotes(report, inputs), ...sourceNote(identity)],
});

export const reportSummary = (report: Report, inputs: Inputs, identity: Identity): string =>
  renderMarkdown(report, { ...options(report, inputs, identity), maxBytes: MAX_SUMMARY_BYTES });

export function reportComment({ report, excused = [] }: Checked, inputs: Inputs, identity: Identity): Sticky {
  // The run's notes name commits, and would make every push an edit.
  const lasting = { ...report, notes: excused.length > 0 ? [SEE_THE_LOG] : [] };
  const text = renderMarkdown(lasting, { ...options(report, inputs, identity), maxBytes: MAX_COMMENT_BYTES });
  const changed = report.cards.some(({ status }) => status !== 'unchanged');
  return {
    text,
    onlyUpdate: report.passed && !changed && report.configChanges.length === 0,
  };
}

export function uncheckedComment(error: unknown, identity?: Identity): Sticky {
  const reason = messageOf(error) + (error instanceof GuardError && error.printed ? `. ${SEE_THE_LOG}` : '');
  const scope = identity?.scope ? ` · ${code(identity.scope)}` : '';
  const lines = withoutToken(reason).slice(0, 4000).split('\n');
  const footer = [...sourceNote(identity).map((note) => `${prose(note)}.`), `[See the run](${runUrl()}).`].join(' ');
  const text = `### ❌ The agent cards could not be checked${scope}\n\n${lines.map(prose).join('\n')}\n\n<sub>${footer}</sub>\n`;
  return { text, unchecked: true };
}

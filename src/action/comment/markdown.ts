// The text of the comment and of the job summary.

import { idOf } from '../../core/card/loaded.js';
import { type MarkdownOptions, renderMarkdown } from '../../core/report/markdown/render.js';
import { code, prose } from '../../core/report/markdown/text.js';
import type { CardReport } from '../../core/report/types.js';
import type { Checked } from '../../features/check/types.js';
import { GuardError, messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { PullState } from '../github/pull-request.js';
import { runContext } from '../runner/context.js';
import type { Inputs } from '../runner/inputs.js';
import { withoutToken } from '../runner/log.js';
import { MAX_SUMMARY_BYTES } from '../runner/results.js';
import type { Identity } from './identity.js';
import { MAX_COMMENT_BYTES, type Sticky } from './sticky.js';

/** A failed `card-command` may print the job's secrets. The runner masks those in the log, but not in a comment. */
const SEE_THE_LOG = 'The log has what the command printed';

export function runUrl(): string {
  const { serverUrl, repository, runId } = runContext;
  return `${serverUrl}/${repository}/actions${runId ? `/runs/${runId}` : ''}`;
}

const sourceNote = (identity?: Identity): string[] =>
  identity?.source ? [`Checked by ${quote(identity.source)}`] : [];

/** The step that reports, and its pull request if it has one. */
export interface Reporter {
  inputs: Inputs;
  identity: Identity;
  pull?: PullState;
}

function footnotes({ report, texts }: Checked, { built, fail }: Inputs): string[] {
  const isBuilt = (card: CardReport): boolean => texts.get(idOf(card))?.built === true;
  const mendable = report.cards.some((card) => !isBuilt(card) && card.toPass.some(({ remedy }) => remedy));
  // A run that follows another only comments: what blocks is the first one's verdict.
  const advisory = !fail && runContext.event !== 'workflow_run';
  return [
    mendable && '`agent-card-guard fix` writes versions and markers for you',
    built.command && !built.headFile && 'A built card’s lines count in what the command prints',
    advisory && !report.passed && 'This does not block, because the workflow sets `fail: false`',
  ].flatMap((note) => note || []);
}

/** A suggestion can only sit inside the diff, but the editor opens any line of the pull request's branch. */
function editorLink({ texts }: Checked, { head, state }: PullState): MarkdownOptions['linkTo'] {
  const [repository, branch] = [head.repo?.full_name ?? runContext.repository, head.ref];
  return (file, line) => {
    const { built, realPath = file } = texts.get(file) ?? {};
    if (built || !branch || state === 'closed') return undefined;
    const path = `${repository}/edit/${branch}/${realPath}`.split('/').map(encodeURIComponent).join('/');
    return `${runContext.serverUrl}/${path}#L${line}`;
  };
}

const options = (checked: Checked, { inputs, identity, pull }: Reporter): MarkdownOptions => ({
  linkTo: pull && editorLink(checked, pull),
  runUrl: runUrl(),
  label: identity.scope,
  configPath: inputs.config,
  footnotes: [...footnotes(checked, inputs), ...sourceNote(identity)],
});

export const reportSummary = (checked: Checked, reporter: Reporter): string =>
  renderMarkdown(checked.report, { ...options(checked, reporter), maxBytes: MAX_SUMMARY_BYTES });

export function reportComment(checked: Checked, reporter: Reporter): Sticky {
  const { report, excused = [] } = checked;
  // The run's notes name commits, and would make every push an edit.
  const lasting = { ...report, notes: excused.length > 0 ? [SEE_THE_LOG] : [] };
  const text = renderMarkdown(lasting, { ...options(checked, reporter), maxBytes: MAX_COMMENT_BYTES });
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

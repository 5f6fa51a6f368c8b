import { checkAll } from '../core/check-all.js';
import { renderText } from '../core/report/text.js';
import { checkEvent } from '../features/check/index.js';
import type { Checked } from '../features/check/types.js';
import { currentDay } from '../io/clock.js';
import { GuardError, messageForLog, messageOf } from '../util/errors.js';
import { identify } from './comment/identity.js';
import { type Reporter, reportComment, reportSummary } from './comment/markdown.js';
import type { Sticky } from './comment/sticky.js';
import type { GitHubClient } from './github/client.js';
import type { PullState } from './github/pull-request.js';
import { withGoneAtItsLines, withHeadLines } from './lines/head-lines.js';
import { annotateReport } from './runner/annotations.js';
import { runContext } from './runner/context.js';
import { eventOccasion, followsPullRequest, type Occasion } from './runner/event.js';
import { readInputs } from './runner/inputs.js';
import { log } from './runner/log.js';
import { outputsOf, writeOutputs, writeSummary } from './runner/results.js';
import { reportUnchecked } from './unchecked.js';

interface Run extends Reporter {
  github(): Promise<GitHubClient>;
}

const commentsOn = ({ pull, inputs }: Run): PullState | undefined =>
  (inputs.comment || inputs.reviewComments) && pull?.state !== 'closed' ? pull : undefined;

async function comment(run: Run, sticky: Sticky, checked?: Checked): Promise<void> {
  const pull = commentsOn(run);
  if (!pull) return;
  await run.github().then(
    (github) => github.comment(pull, run, sticky, checked),
    (error: unknown) => log(`No comment was written: ${messageOf(error)}`),
  );
}

async function check(run: Run, occasion: Occasion): Promise<Checked> {
  const { inputs, pull } = run;
  const today = currentDay();
  if (inputs.faults.length > 0) throw new GuardError(inputs.faults.join('. '));
  if ('idle' in occasion)
    return { report: checkAll([], { today }, { notes: [occasion.idle] }), texts: new Map(), config: {} };
  const { commits } = occasion;
  const checked = await checkEvent({
    commits,
    remote: { url: `${runContext.serverUrl}/${runContext.repository}`, token: inputs.token },
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    tempDir: process.env.RUNNER_TEMP || undefined,
    today,
    cards: inputs.cards.length > 0 ? inputs.cards : undefined,
    allowNoCards: inputs.allowNoCards,
    configPath: inputs.config,
    releaseRef: inputs.base,
    built: inputs.built,
    title: async (readMessages) => (await run.github()).title(commits, pull, readMessages),
    progress(step) {
      log(step);
      // The client loads while the slow step runs. A failure to load is raised where it is awaited.
      if (commentsOn(run)) setImmediate(() => run.github().catch(() => {}));
    },
  });
  return { ...checked, report: await withHeadLines(checked.report, checked.texts) };
}

type Outcome = 'passed' | 'failed' | 'unchecked';

async function checkAndTell(run: Run, occasion: Occasion, setsOutputs: boolean): Promise<Outcome> {
  let checked: Checked;
  try {
    checked = await check(run, occasion);
  } catch (error) {
    await comment(run, await reportUnchecked(error, run.identity));
    return 'unchecked';
  }
  const { report, texts, excused = [] } = checked;
  for (const failure of excused) log(messageForLog(failure));
  log(renderText(report, { colour: false }).trimEnd());
  annotateReport(await withGoneAtItsLines(report, texts), texts, run.inputs.fail);
  if (setsOutputs) writeOutputs(outputsOf(report));
  await writeSummary(reportSummary(checked, run));
  await comment(run, reportComment(checked, run), checked);
  return report.passed ? 'passed' : 'failed';
}

/** Resolves to whether the step succeeds. */
export async function runAction(): Promise<boolean> {
  const inputs = readInputs();
  let client: Promise<GitHubClient> | undefined;
  const github = (): Promise<GitHubClient> => {
    client ??= import('./github/client.js').then(({ GitHubClient }) => new GitHubClient(inputs));
    return client;
  };
  const step: Run = { inputs, identity: identify(inputs), github };
  const occasions = followsPullRequest() ? await (await github()).followedPulls() : [eventOccasion(inputs)];
  const outcomes: Outcome[] = [];
  for (const occasion of occasions) {
    // Of several pull requests, the outputs tell of the first that does not pass.
    const allPassed = outcomes.every((outcome) => outcome === 'passed');
    outcomes.push(await checkAndTell({ ...step, pull: occasion.pull }, occasion, allPassed));
  }
  return !outcomes.includes('unchecked') && !(inputs.fail && outcomes.includes('failed'));
}

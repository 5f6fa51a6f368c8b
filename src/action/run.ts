import { context } from '@actions/github';
import { renderText } from '../core/report/text.js';
import { checkEvent } from '../features/check/index.js';
import type { Checked } from '../features/check/types.js';
import { currentDay } from '../io/clock.js';
import { GuardError, messageForLog } from '../util/errors.js';
import { type Identity, identify } from './comment/identity.js';
import { reportComment, reportSummary } from './comment/markdown.js';
import { keepComment, type Sticky } from './comment/sticky.js';
import { type Api, connect, explainFailure, NO_TOKEN } from './github/api.js';
import { PullRequest, Superseded } from './github/pull-request.js';
import { currentTitle, mergedTitles } from './github/title.js';
import { withHeadLines } from './head-lines.js';
import { keepReviewComments } from './review/comments.js';
import { annotate, annotateReport } from './runner/annotations.js';
import { eventCommits, eventPull } from './runner/event.js';
import { type Inputs, readInputs } from './runner/inputs.js';
import { log } from './runner/log.js';
import { outputsOf, writeOutputs, writeSummary } from './runner/results.js';
import { reportUnchecked } from './unchecked.js';

interface Run {
  inputs: Inputs;
  identity: Identity;
  api?: Api;
  /** The pull request's title and body, once the verdict has needed them. */
  title?: string;
}

async function check(run: Run): Promise<Checked> {
  const { inputs, api } = run;
  if (inputs.faults.length > 0) throw new GuardError(inputs.faults.join('. '));
  const commits = eventCommits(inputs);
  async function title(readMessages: () => Promise<string | undefined>): Promise<string | undefined> {
    const pull = eventPull();
    if (pull) {
      run.title = await currentTitle(api, pull);
      return run.title;
    }
    return mergedTitles(api, commits, readMessages);
  }
  const selection = { cards: inputs.cards.length > 0 ? inputs.cards : undefined, allowNoCards: inputs.allowNoCards };
  const checked = await checkEvent({
    commits,
    remote: { url: `${context.serverUrl}/${context.repo.owner}/${context.repo.repo}`, token: inputs.token },
    workspace: process.env.GITHUB_WORKSPACE || process.cwd(),
    tempDir: process.env.RUNNER_TEMP || undefined,
    today: currentDay(),
    ...selection,
    configPath: inputs.config,
    releaseRef: inputs.base,
    built: inputs.built,
    title,
    progress: log,
  });
  return { ...checked, report: await withHeadLines(checked.report, checked.texts) };
}

/** Whatever goes wrong here, the verdict stands. */
async function comment({ inputs, identity, api, title }: Run, sticky: Sticky, checked?: Checked): Promise<void> {
  let missing = inputs.comment ? 'The comment was not written' : 'Review comments were not written';
  try {
    const state = eventPull();
    if (!state || !(inputs.comment || inputs.reviewComments)) return;
    if (!api) throw new Error(NO_TOKEN);
    const pull = new PullRequest(api, state, title);
    if (inputs.comment) await keepComment(pull, identity, sticky);
    missing = 'Review comments were not written';
    if (inputs.reviewComments && checked) await keepReviewComments(pull, identity.key, checked);
  } catch (error) {
    const message = `${missing}: ${explainFailure(error)}. The verdict stands, and the job summary has the report.`;
    if (error instanceof Superseded || sticky.onlyUpdate) log(message);
    else annotate({ level: 'notice', message });
  }
}

/** Resolves to whether the step succeeds. */
export async function runAction(): Promise<boolean> {
  const inputs = readInputs();
  const run: Run = { inputs, identity: identify(inputs), api: inputs.token ? connect(inputs.token) : undefined };
  let checked: Checked;
  try {
    checked = await check(run);
  } catch (error) {
    await comment(run, await reportUnchecked(error, run.identity));
    return false;
  }
  const { report, texts, excused = [] } = checked;
  for (const failure of excused) log(messageForLog(failure));
  log(renderText(report, { colour: false }).trimEnd());
  annotateReport(report, texts, inputs.fail);
  writeOutputs(outputsOf(report));
  await writeSummary(reportSummary(report, inputs, run.identity));
  await comment(run, reportComment(checked, inputs, run.identity), checked);
  return report.passed || !inputs.fail;
}

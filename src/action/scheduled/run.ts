// The run on `schedule` or `workflow_dispatch`. It fails only when it could not check.
import { isOf } from '../../core/policy/catalogue.js';
import { scheduleText } from '../../features/sunsets/render.js';
import { watchText } from '../../features/watch/render.js';
import { quote } from '../../util/quote.js';
import { annotate } from '../runner/annotations.js';
import { payloadText, runContext } from '../runner/context.js';
import { readInputs } from '../runner/inputs.js';
import { log } from '../runner/log.js';
import { saveReport, writeOutputs, writeSummary } from '../runner/results.js';
import { agendaOf } from './agenda.js';
import { summaryText } from './markdown.js';
import { survey } from './survey.js';

/** A run that tries out another branch must not rewrite the repository's issue. */
function isOnDefaultBranch(): boolean {
  const branch = payloadText('repository.default_branch');
  return runContext.event === 'schedule' || !branch || !runContext.ref || runContext.ref === `refs/heads/${branch}`;
}

/** Resolves to whether the step succeeds. */
export async function runScheduled(): Promise<boolean> {
  const inputs = readInputs();
  const mayWrite = isOnDefaultBranch();
  const { report, schedule } = await survey(inputs);
  const agenda = agendaOf(report.pins, schedule);
  const unchecked = agenda.filter(({ error }) => error);

  log(watchText(report, { colour: false }));
  log(scheduleText(schedule, { colour: false }).trimEnd());
  for (const { place, error } of unchecked)
    annotate({ level: 'error', title: 'An agent card could not be checked', message: `${quote(place)}: ${error}.` });
  if (report.pins.length + schedule.cardCount + unchecked.length === 0 && !inputs.allowNoCards)
    annotate({ level: 'warning', message: 'There is nothing to watch: this repository has no pin and no agent card.' });
  await writeSummary(summaryText(agenda, report, schedule));

  // Loaded late, since @actions/github throws as it loads when the event file is broken.
  const issue = mayWrite ? await (await import('./tell.js')).tell(inputs, agenda) : undefined;
  if (!mayWrite) log('No issue was kept, since this run is not on the default branch.');
  const passed = report.passed && unchecked.length === 0;
  writeOutputs({
    passed,
    breaking: report.pins.some(({ problems }) => problems.some(isOf('upstream-break'))),
    items: String(agenda.flatMap(({ items }) => items).length),
    report: saveReport({ ...report, passed, sunsets: schedule.sunsets }),
    issue: String(issue ?? ''),
  });
  return unchecked.length === 0;
}

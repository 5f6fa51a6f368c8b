import { runReport } from '../../core/check-all.js';
import { concealReport } from '../../core/report/conceal.js';
import type { CardReport, Report, RunProblem } from '../../core/report/types.js';
import { parseUrl } from '../../io/http/address.js';
import { concealer } from '../../io/http/conceal.js';
import { quote } from '../../util/quote.js';
import { type JudgeSettings, judgeServed } from './served-card.js';
import { type SurveyOptions, survey } from './survey.js';

export type ProbeOptions = JudgeSettings & SurveyOptions;

export function servedReport(cards: CardReport[], problems: RunProblem[], settings: JudgeSettings): Report {
  const { committed } = settings;
  const notes = committed && cards.length > 0 ? [`Compared what is served with ${quote(committed.path)}`] : [];
  return { ...runReport(cards, settings, { problems, notes }), ...(!committed && { baseless: true }) };
}

/** Checks a deployed card. Throws GuardError when the server gives no answer within the limits. */
export async function probe(address: string, options: ProbeOptions): Promise<Report> {
  const given = parseUrl(address);
  const { cards, problems } = await survey(given, options);
  const judged = cards.map((card) => judgeServed(card, options));
  return concealReport(servedReport(judged, problems, options), concealer(given, options.headers));
}

import { parseUrl, shownUrl } from '../../io/http/address.js';
import { isOwnMachine } from '../probe/reach.js';
import { type CardSurvey, type SurveyOptions, survey } from '../probe/survey.js';
import { DEFAULT_START_SECONDS, type VerifyOptions } from './options.js';

/** Starts the agent if that is asked for, fetches its cards, and works with them while it runs. */
export async function visit<T>(
  options: VerifyOptions & Pick<SurveyOptions, 'keys'>,
  work: (url: URL, found: CardSurvey) => Promise<T>,
): Promise<T> {
  const { start, cwd, headers, progress, timeoutSeconds, startTimeoutSeconds } = options;
  const started = start !== undefined;
  async function surveyAndWork(url: URL): Promise<T> {
    progress?.(`Verifying ${shownUrl(url)}`);
    return work(url, await survey(url, { ...options, started, direct: started && isOwnMachine(url) }));
  }
  if (!start) return surveyAndWork(parseUrl(options.url ?? ''));
  const url = options.url === undefined ? undefined : parseUrl(options.url);
  const seconds = startTimeoutSeconds ?? timeoutSeconds ?? DEFAULT_START_SECONDS;
  progress?.('Starting the agent');
  return (await import('./agent.js')).withStartedAgent({ ...start, cwd, url, headers, seconds }, surveyAndWork);
}

// Tests a running agent against its card.
import { loadRevisions, type Revision } from '../../core/card/load.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import { redact } from '../../core/card/secrets.js';
import { concealReport } from '../../core/report/conceal.js';
import type { Report } from '../../core/report/types.js';
import { shownUrl, withLogin } from '../../io/http/address.js';
import { concealer } from '../../io/http/conceal.js';
import { readTextFile } from '../../io/trees/disk.js';
import { sourceOf } from '../../sources/source.js';
import { servedReport } from '../probe/index.js';
import { parseKeySet } from '../probe/key-set.js';
import { judgeServed } from '../probe/served-card.js';
import type { CardSurvey } from '../probe/survey.js';
import { testContract } from './contract.js';
import type { VerifyOptions } from './options.js';
import { parseOrigin } from './targets.js';
import { nothingTried, whyUntried } from './untried.js';
import { visit } from './visit.js';

const snapshots = () => import('./snapshot/index.js');

/** Every file is read before the agent is started, so that a slip in one costs no wait. */
async function readInputs({ cwd, card, update, requests, jwks, allowedOrigins }: VerifyOptions) {
  const snapshot = update && card !== undefined ? await (await snapshots()).openSnapshot(card, cwd) : undefined;
  const committed: LoadedCard | undefined =
    snapshot || card === undefined ? snapshot?.earlier : await sourceOf(card, cwd).load();
  return {
    snapshot,
    committed,
    allowed: allowedOrigins.map(parseOrigin),
    keys: jwks === undefined ? undefined : parseKeySet(readTextFile(jwks, cwd), jwks),
    requests:
      requests === undefined
        ? undefined
        : (await import('./requests/file.js')).parseRequests(readTextFile(requests, cwd), requests),
  };
}

type VerifyInputs = Awaited<ReturnType<typeof readInputs>>;

async function examine(
  home: URL,
  { cards, problems }: CardSurvey,
  options: VerifyOptions,
  inputs: VerifyInputs,
): Promise<Report> {
  const { committed, snapshot, allowed, requests } = inputs;
  const started = options.start !== undefined;
  const settings = { ...options, committed, started };
  const conceal = concealer(home, options.headers);
  const [served, ...older] = cards;
  if (!served) return concealReport(servedReport([], problems, settings), conceal);

  const usesSnapshot = snapshot !== undefined || (started && committed !== undefined);
  const stage = usesSnapshot ? await (await snapshots()).snapshotStage(options, inputs, home, served.text) : undefined;
  const [revision] = loadRevisions([{ path: shownUrl(served.url), text: served.text, files: committed?.files }]);
  const { card, mask, reveal } = revision as Revision;
  // An agent's reply may hold what we sent, a secret of its card, or one of its own.
  const concealReply = (text: string): string => redact(mask(conceal(text)));
  const access = { home, allowed, started, headers: withLogin(home, options.headers), conceal: concealReply, reveal };
  const results = card ? await testContract({ card, cardUrl: served.url, access, requests }, options) : [];

  const faults = [...results.flatMap(({ fault }) => fault ?? []), ...served.faults];
  const notes = [...(stage?.notes ?? []), ...served.notes];
  const judged = [
    judgeServed({ ...served, faults, notes }, { ...settings, holdTo: stage?.holdTo }),
    // A snapshot is of the card that current clients get.
    ...older.map((each) => judgeServed(each, stage ? { ...settings, committed: undefined } : settings)),
  ];
  const checks = results.map(({ rule, subject, outcome, message }) => ({ rule, subject, outcome, message }));
  const report = concealReport({ ...servedReport(judged, problems, settings), checks }, conceal);
  const untried = whyUntried(results, card, stage !== undefined && !requests);
  if (untried !== undefined && report.passed) throw nothingTried(report, untried);
  return report;
}

/** Throws GuardError when the agent does not start, gives no card within the limits, or has nothing that may be tried. */
export async function verify(options: VerifyOptions): Promise<Report> {
  const inputs = await readInputs(options);
  return visit({ ...options, keys: inputs.keys }, (home, found) => examine(home, found, options, inputs));
}

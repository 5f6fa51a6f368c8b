// Brings our review comments in line with the report. Each is a request of its own: a review that holds several
// fails whole on one bad line, and its body can never be deleted.
import { idOf } from '../../core/card/loaded.js';
import type { Checked } from '../../features/check/types.js';
import { quote } from '../../util/quote.js';
import { markerWords, withMarker } from '../comment/marker.js';
import { explainFailure } from '../github/api.js';
import type { PullRequest } from '../github/pull-request.js';
import { rateLimitWait, statusOf } from '../github/retry.js';
import { log } from '../runner/log.js';
import type { ChangedFile } from './place.js';
import type { PlannedComment } from './plan.js';

interface OwnComment {
  id: number;
  plannedId?: string;
  body: string;
  answered: boolean;
  onFile: boolean;
  outdated: boolean;
}

async function ownComments(pull: PullRequest, key: string): Promise<OwnComment[]> {
  const { octokit, repo } = pull.api;
  const all = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...repo,
    pull_number: pull.checked.number,
    per_page: 100,
  });
  const answered = new Set(all.map((comment) => comment.in_reply_to_id));
  const own = await pull.ours(
    all.filter(({ body, in_reply_to_id }) => !in_reply_to_id && markerWords(body)[0] === key),
  );
  return own.map(({ id, body, line, subject_type }) => ({
    id,
    plannedId: markerWords(body)[1],
    body,
    answered: answered.has(id),
    onFile: subject_type === 'file',
    outdated: subject_type !== 'file' && !line,
  }));
}

async function changedFiles(pull: PullRequest, paths: Set<string>): Promise<Map<string, ChangedFile>> {
  const { octokit, repo } = pull.api;
  const files = new Map<string, ChangedFile>();
  const request = { ...repo, pull_number: pull.checked.number, per_page: 100 };
  for await (const { data } of octokit.paginate.iterator(octokit.rest.pulls.listFiles, request)) {
    for (const file of data) if (paths.has(file.filename)) files.set(file.filename, file);
    if (files.size === paths.size) break;
  }
  return files;
}

async function plan(pull: PullRequest, { report, texts }: Checked): Promise<PlannedComment[]> {
  if (report.passed) return [];
  const { pathsOf, planReview } = await import('./plan.js');
  const paths = new Set(report.cards.flatMap((card) => pathsOf(card, texts.get(idOf(card)))));
  return paths.size > 0 ? planReview(report.cards, texts, await changedFiles(pull, paths)) : [];
}

const bodyOf = ({ id, text, suggestion }: PlannedComment, key: string, onFile = false): string =>
  withMarker(suggestion && !onFile ? `${text}\n\n${suggestion}` : text, [key, id]);

async function create(pull: PullRequest, key: string, planned: PlannedComment): Promise<void> {
  const { octokit, repo } = pull.api;
  const { path, lines } = planned;
  const range = lines && lines.first < lines.last ? { start_line: lines.first, start_side: lines.side } : {};
  const place = lines ? { line: lines.last, side: lines.side, ...range } : { subject_type: 'file' as const };
  const request = { ...repo, pull_number: pull.checked.number, commit_id: pull.checked.head.sha, path, ...place };
  try {
    await pull.add(
      () => octokit.rest.pulls.createReviewComment({ ...request, body: bodyOf(planned, key, !lines) }),
      async () => (await ownComments(pull, key)).some(({ plannedId }) => plannedId === planned.id),
    );
  } catch (error) {
    // GitHub has the last word on what its diff shows, and an old Enterprise Server takes no comment on a file.
    if (statusOf(error) !== 422 || rateLimitWait(error) !== undefined) throw error;
    if (lines) await create(pull, key, { ...planned, lines: undefined });
    else log(`A review comment on ${quote(path)} was not written: ${explainFailure(error)}.`);
  }
}

export async function keepReviewComments(pull: PullRequest, key: string, checked: Checked): Promise<void> {
  const { octokit, repo } = pull.api;
  const [wanted, found] = await Promise.all([plan(pull, checked), ownComments(pull, key)]);
  const stale = new Set(found.filter(({ answered }) => !answered));
  const writes: (() => Promise<unknown>)[] = [];
  for (const planned of wanted) {
    const same = found.filter(({ plannedId }) => plannedId === planned.id);
    // GitHub no longer offers an outdated suggestion.
    const kept =
      same.find(({ answered }) => answered) ?? same.find(({ outdated }) => !(outdated && planned.suggestion));
    if (!kept) {
      writes.push(() => create(pull, key, planned));
      continue;
    }
    stale.delete(kept);
    const body = bodyOf(planned, key, kept.onFile);
    const edit = (): Promise<unknown> => octokit.rest.pulls.updateReviewComment({ ...repo, comment_id: kept.id, body });
    if (kept.body !== body) writes.push(async () => (await pull.alter(edit)) || create(pull, key, planned));
  }
  if (stale.size + writes.length > 0) await pull.ensureCurrent();
  for (const { id } of stale)
    await pull.alter(() => octokit.rest.pulls.deleteReviewComment({ ...repo, comment_id: id }));
  for (const write of writes) await write();
}

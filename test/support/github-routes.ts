// The endpoints that the Action uses, refusing what GitHub refuses. Each returns [status, reply].
import { changedFiles, hunkOf, trackLine } from './github-diff.js';

export const REPOSITORY = 'acme/agents';

export const refusal = (status, message, errors = undefined) => [
  status,
  { message, errors, documentation_url: 'https://docs.github.com/rest' },
];

const invalid = (field, message) => refusal(422, 'Validation Failed', [{ code: 'custom', field, message }]);

export function bodyFault({ body }) {
  if (typeof body !== 'string' || body.trim() === '') return invalid('body', 'Body cannot be blank');
  if (Buffer.byteLength(body) > 65_536) return invalid('body', 'Body is too long (maximum is 65536 characters)');
}

const REVIEW_FIELDS = ['body', 'commit_id', 'path', 'side', 'line', 'start_line', 'start_side', 'subject_type'];

function placeFault(repo, pull, sent) {
  const { commit_id, path, subject_type = 'line', line, side = 'RIGHT', start_line, start_side } = sent;
  const unknown = Object.keys(sent).find((key) => !REVIEW_FIELDS.includes(key));
  if (unknown) return invalid(unknown, 'is not a permitted key');
  if (commit_id !== pull.head && !repo.git('rev-list', `${pull.base}..${pull.head}`).split('\n').includes(commit_id))
    return invalid('commit_id', 'is not part of the pull request');
  const file = changedFiles(repo, pull.base, commit_id).find(({ filename }) => filename === path);
  if (!file) return invalid('path', 'could not be resolved');
  if (subject_type === 'file') return 'line' in sent ? invalid('line', 'is not a permitted key') : undefined;
  const hunk = hunkOf(file.patch, side, line);
  if (subject_type !== 'line' || hunk === undefined) return invalid('line', 'must be part of the diff');
  if (start_line === undefined) return undefined;
  if (!start_side || start_line >= line) return invalid('start_line', 'must precede the end line');
  if (hunkOf(file.patch, start_side, start_line) !== hunk)
    return invalid('start_line', 'must be part of the same hunk as the line');
}

const showPull = ({
  number,
  title,
  body,
  head,
  base,
  branch,
  baseBranch,
  merge,
  mergedAs,
  from = REPOSITORY,
  state,
}) => ({
  number,
  state: state ?? (mergedAs ? 'closed' : 'open'),
  merge_commit_sha: mergedAs ?? merge ?? null,
  title,
  body,
  head: { sha: head, ref: branch, repo: { full_name: from } },
  base: { sha: base, ref: baseBranch },
});

export function routes(github, repo) {
  const onPull = (handler) => (number, sent) =>
    github.pulls.has(Number(number)) ? handler(github.pulls.get(Number(number)), sent) : refusal(404, 'Not Found');
  const onComment = (list, handler) => (id, sent) => {
    const holder = [...github.pulls.values()].find((pull) => pull[list].some((comment) => comment.id === Number(id)));
    if (!holder) return refusal(404, 'Not Found');
    return handler(
      holder[list],
      holder[list].findIndex((comment) => comment.id === Number(id)),
      sent,
    );
  };
  const edit = (list, index, sent) => bodyFault(sent) ?? [200, Object.assign(list[index], { body: sent.body })];
  const remove = (list, index) => list.splice(index, 1) && [204];
  const add = (list, fields) => [201, list[list.push(github.authored(github.login, fields)) - 1]];

  function addReviewComment(pull, sent) {
    const { body, path, commit_id, line, side, start_line = null, subject_type = 'line' } = sent;
    const place = { subject_type, side, line, start_line, original_line: line, original_start_line: start_line };
    const fields = { body, path, commit_id, original_commit_id: commit_id, ...place };
    return bodyFault(sent) ?? placeFault(repo, pull, sent) ?? add(pull.reviewComments, fields);
  }

  function compare(range) {
    const commits = repo.git('log', '-z', '--reverse', '--format=%H %B', range.replace('...', '..')).split('\0');
    const show = (entry) => ({ sha: entry.slice(0, 40), commit: { message: entry.slice(41).trim() } });
    return [200, { commits: commits.filter(Boolean).map(show) }];
  }

  return {
    'GET /pulls': (_, __, query) => [
      200,
      [...github.pulls.values()].map(showPull).filter(({ state }) => state === (query.get('state') ?? 'open')),
    ],
    'GET /pulls/*': onPull((pull) => [200, showPull(pull)]),
    'GET /pulls/*/files': onPull((pull) => [200, changedFiles(repo, pull.base, pull.head)]),
    'GET /issues/*/comments': onPull((pull) => [200, pull.comments]),
    'POST /issues/*/comments': onPull((pull, sent) => bodyFault(sent) ?? add(pull.comments, { body: sent.body })),
    'PATCH /issues/comments/*': onComment('comments', edit),
    'DELETE /issues/comments/*': onComment('comments', remove),
    'GET /pulls/*/comments': onPull((pull) => [200, pull.reviewComments]),
    'POST /pulls/*/comments': onPull(addReviewComment),
    'PATCH /pulls/comments/*': onComment('reviewComments', edit),
    'DELETE /pulls/comments/*': onComment('reviewComments', remove),
    'GET /compare/*': compare,
    'GET /commits/*/pulls': (sha) => [
      200,
      [...github.pulls.values()].filter((pull) => pull.mergedAs === sha).map(showPull),
    ],
  };
}

/** After a push, review comments follow their lines. */
export function followPush(repo, pull) {
  for (const comment of pull.reviewComments.filter(({ side }) => side === 'RIGHT')) {
    const track = (line) => trackLine(repo, comment.path, comment.original_commit_id, pull.head, line);
    comment.line = track(comment.original_line);
    comment.start_line &&= track(comment.original_start_line);
  }
}

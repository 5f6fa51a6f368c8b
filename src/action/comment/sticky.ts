// The one comment of a step, edited in place.

import type { PullRequest } from '../github/pull-request.js';
import type { Identity } from './identity.js';
import { gist, keepOne } from './keep-one.js';
import { markerWords, withMarker } from './marker.js';

/** GitHub takes 65,536 characters, however it counts them; the rest is for the marker. */
export const MAX_COMMENT_BYTES = 65_000;

export interface Sticky {
  text: string;
  /** There is nothing to say, unless an earlier comment says otherwise. */
  onlyUpdate?: boolean;
  /** It says that we could not check. */
  unchecked?: boolean;
}

interface Comment {
  id: number;
  body?: string;
}

async function ownComments(pull: PullRequest, { key, step }: Identity): Promise<Comment[]> {
  const { octokit, repo } = pull.api;
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repo,
    issue_number: pull.checked.number,
    per_page: 100,
  });
  const marked = (test: (words: string[]) => boolean): Promise<Comment[]> =>
    pull.ours(all.filter(({ body }) => test(markerWords(body))));
  const own = await marked(([itsKey]) => itsKey === key);
  if (own.length > 0) return own;
  // Mending a wrong input changes the key, and the complaint about that input should not stay behind.
  return (await marked(([, itsStep, head]) => itsStep === step && head !== pull.checked.head.sha)).slice(0, 1);
}

export async function keepComment(pull: PullRequest, identity: Identity, sticky: Sticky): Promise<void> {
  const { octokit, repo } = pull.api;
  const { number, head } = pull.checked;
  const body = withMarker(sticky.text, sticky.unchecked ? [identity.key, identity.step, head.sha] : [identity.key]);
  const create = () => octokit.rest.issues.createComment({ ...repo, issue_number: number, body });
  await keepOne(pull, {
    find: () => ownComments(pull, identity),
    isCurrent: (comment) => gist(comment.body) === gist(body),
    update: ({ id }) => pull.alter(() => octokit.rest.issues.updateComment({ ...repo, comment_id: id, body })),
    retire: ({ id }) => octokit.rest.issues.deleteComment({ ...repo, comment_id: id }),
    create: sticky.onlyUpdate ? undefined : create,
  });
}

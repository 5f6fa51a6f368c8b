// The one comment of a step, edited in place.

import type { PullRequest } from '../github/pull-request.js';
import type { Identity } from './identity.js';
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

/** A link to the run is no news. */
const gist = (body = ''): string =>
  body
    .replace(/\/actions\/runs\/\d+/g, '')
    .replaceAll('\r', '')
    .trim();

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

  /** Leaves the oldest with our text and no other. False if there is none. */
  async function settle([oldest, ...doubles]: Comment[]): Promise<boolean> {
    if (!oldest) return false;
    const edit = (): Promise<unknown> => octokit.rest.issues.updateComment({ ...repo, comment_id: oldest.id, body });
    if (gist(oldest.body) !== gist(body) && !(await pull.alter(edit))) return settle(doubles);
    for (const { id } of doubles)
      await pull.alter(() => octokit.rest.issues.deleteComment({ ...repo, comment_id: id }));
    return true;
  }

  const found = await ownComments(pull, identity);
  if (found.length === 0 ? sticky.onlyUpdate : found.length === 1 && gist(found[0]?.body) === gist(body)) return;
  await pull.ensureCurrent();
  if ((await settle(found)) || sticky.onlyUpdate) return;
  await pull.add(
    () => octokit.rest.issues.createComment({ ...repo, issue_number: number, body }),
    async () => (await ownComments(pull, identity)).length > 0,
  );
  // Another run may have found no comment at the same moment.
  const after = await ownComments(pull, identity);
  if (after.length === 1 && gist(after[0]?.body) === gist(body)) return;
  await pull.ensureCurrent();
  await settle(after);
}

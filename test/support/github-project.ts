// A private repository on the loopback GitHub, and what its people do there.
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createRepo, pullRequest } from './git-repo.js';
import { serveGit } from './git-server.js';
import { withSuggestions } from './github-diff.js';
import { REPOSITORY } from './github-routes.js';
import { runStep } from './github-runner.js';
import { serveGitHub } from './github-server.js';
import { closeWarmPool } from './github-warm-pool.js';

const repository = { default_branch: 'main' };

export const pullEvent = (
  { number, title, body, head, base, branch, baseBranch, merge, from = REPOSITORY },
  name = 'pull_request',
) => ({
  name,
  sha: name === 'pull_request' ? merge : base,
  payload: {
    number,
    repository,
    pull_request: {
      number,
      title,
      body,
      head: { sha: head, ref: branch, repo: { full_name: from } },
      base: { sha: base, ref: baseBranch },
    },
  },
});

/** What follows a pull request's run. As for a fork, it names no pull request. */
export const workflowRunEvent = ({ head, base, branch, from = REPOSITORY }, fields = {}) => ({
  name: 'workflow_run',
  sha: base,
  payload: {
    action: 'completed',
    repository,
    workflow_run: {
      event: 'pull_request',
      head_sha: head,
      head_branch: branch,
      head_repository: { full_name: from },
      pull_requests: [],
      ...fields,
    },
  },
});

export const pushEvent = (before, after, fields = {}) => ({
  name: 'push',
  sha: after,
  payload: { before, after, repository, commits: [], ...fields },
});

const servers = [];

/** Test files call it in `afterAll`, with `removeTempDirs`. */
export function closeProjects() {
  return Promise.all([closeWarmPool(), ...servers.splice(0).map((server) => server.close())]);
}

/** Makes the repository its own full checkout, whose remote branches are its branches. */
function asCheckout({ dir }) {
  mkdirSync(join(dir, '.git/refs/remotes'));
  symlinkSync(join(dir, '.git/refs/heads'), join(dir, '.git/refs/remotes/origin'), 'junction');
  return dir;
}

/** Its runs have no checkout. With `cloned` they have a full one, which makes them far quicker. */
export async function createProject(files, { enterprise = false, cloned = false, moreRoutes } = {}) {
  const repo = createRepo(files);
  const [git, github] = await Promise.all([serveGit(repo), serveGitHub(repo, { enterprise, moreRoutes })]);
  servers.push(git, github);
  const workspace = cloned ? asCheckout(repo) : undefined;
  const run = (event, step = {}) => runStep({ git, github, event, workspace, warm: true, ...step });

  function commitOn(branch, changes, message = undefined) {
    repo.switchTo(branch);
    return repo.commit(changes, message);
  }

  function open(changes, { baseBranch = 'main', ...fields } = {}) {
    const number = github.pulls.size + 1;
    const branch = `change-${number}`;
    repo.branch(branch, baseBranch);
    repo.commit(changes);
    const pull = github.setPull({ ...pullRequest(repo, { number, branch, baseBranch }), ...fields });

    function merged(squash) {
      const tree = repo.git('merge-tree', '--write-tree', pull.baseBranch, pull.head);
      const commit = squash
        ? ['-m', `${pull.title} (#${number})`]
        : ['-p', pull.head, '-m', `Merge pull request #${number} from acme/${branch}`];
      return repo.git('commit-tree', tree, '-p', pull.baseBranch, ...commit);
    }

    return Object.assign(pull, {
      /** Makes the test merge anew, as GitHub does when either branch has moved. */
      refresh: () => github.setPull(pullRequest(repo, pull)),
      push(more, message = undefined) {
        commitOn(branch, more, message);
        pull.refresh();
      },
      check: (step = undefined) => run(pullEvent(pull), step),
      comment: (login, body) => pull.comments.push(github.authored(login, { body })),
      reply: ({ id, path }, body) =>
        pull.reviewComments.push(github.authored('reviewer', { body, path, in_reply_to_id: id })),
      takeSuggestions: () => pull.push(withSuggestions(repo, pull.head, pull.reviewComments), 'Apply suggestions'),
      /** The merge queue's event. */
      enqueue({ squash = false } = {}) {
        const [base_sha, head_sha] = [repo.sha(pull.baseBranch), merged(squash)];
        const head_ref = `refs/heads/gh-readonly-queue/${pull.baseBranch}/pr-${number}-${base_sha}`;
        repo.git('update-ref', head_ref, head_sha);
        return {
          name: 'merge_group',
          sha: head_sha,
          payload: { repository, merge_group: { base_sha, head_sha, head_ref } },
        };
      },
      /** Merges it and returns the push event. */
      land({ squash = false } = {}) {
        const before = repo.sha(pull.baseBranch);
        pull.mergedAs = merged(squash);
        repo.switchTo(pull.baseBranch);
        repo.git('merge', '--quiet', '--ff-only', pull.mergedAs);
        return pushEvent(before, pull.mergedAs);
      },
    });
  }

  return { repo, git, github, run, open, commitOn };
}

// Which comments are this step's. The key must differ between two steps, jobs or matrix legs, and outlast a push.
import { createHash } from 'node:crypto';
import { basename, isAbsolute, relative, sep } from 'node:path';
import { DEFAULT_CONFIG_PATH } from '../../core/policy/config-path.js';
import { isWebAddress } from '../../util/url.js';
import { runContext } from '../runner/context.js';
import type { Inputs } from '../runner/inputs.js';

export interface Identity {
  /** The step, as far as the runner tells: two calls of one reusable workflow share it. */
  step: string;
  /** The step and the cards that it looks at. */
  key: string;
  /** For a reader: the workflow, job and step. Raw text. */
  source: string;
  /** For a reader: the matrix leg and the files, if any are named. Raw text. */
  scope?: string;
}

export const digest = (...parts: unknown[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);

/** Without the commit ids and run numbers that workflows put into names. */
const lasting = (text: string): string =>
  text.replace(/(?<![\da-f])[\da-f]{40,64}(?![\da-f])|\d{6,}/g, (id) =>
    id.length >= 40 || id === runContext.runId ? '…' : id,
  );

/** A file or URL without what differs between runs. */
function place(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  if (isWebAddress(file)) return file.replace(/[?#].*/s, '').replace(/\/\/.*@/s, '//');
  if (!isAbsolute(file)) return file;
  const { GITHUB_WORKSPACE, RUNNER_TEMP } = process.env;
  const root = [GITHUB_WORKSPACE, RUNNER_TEMP].find((folder) => folder && file.startsWith(folder));
  return root ? relative(root, file).replaceAll(sep, '/') : basename(file);
}

function matrixValues(json: string | undefined): string[] {
  const values: string[] = [];
  try {
    JSON.parse(json ?? 'null', (_, value) => {
      if (typeof value !== 'object') values.push(String(value));
    });
  } catch {
    // A runner that evaluates no expression has no matrix either.
  }
  return values;
}

export function identify({ cards, config, built, matrix }: Inputs): Identity {
  const { GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, GITHUB_ACTION: action } = process.env;
  const workflowFile = process.env.GITHUB_WORKFLOW_REF?.split('@')[0];
  const leg = matrixValues(matrix).map(lasting);
  const ownConfig = config === DEFAULT_CONFIG_PATH ? undefined : config;
  const files = [...cards, ownConfig, place(built.headFile)].flatMap((file) => (file ? lasting(file) : []));
  // Either may come from a secret, so neither is shown.
  const unshown = [built.command, place(built.baseFile)].map((text) => text && lasting(text));
  const step = digest(workflowFile ?? workflow, job, action, leg);
  // A step with no id is named `__owner_repo`, and `__owner_repo_2` when the job repeats it.
  const stepName = action?.startsWith('__') ? /_(\d+)$/.exec(action)?.[1]?.replace(/^/, 'step ') : action;
  return {
    step,
    key: digest(step, files, unshown),
    source: [workflow, job, stepName].filter(Boolean).join(' / '),
    scope: [...new Set([...leg, ...files])].join(', ') || undefined,
  };
}

import type { CheckSettings } from '../../core/input.js';

/** What the command line or the workflow gives. Files are named from `cwd`. */
export interface VerifyOptions extends CheckSettings {
  cwd: string;
  url?: string;
  /** The shell command that starts the agent, and its environment. */
  start?: { command: string; env: NodeJS.ProcessEnv };
  card?: string;
  update?: boolean;
  requests?: string;
  invokePath?: string;
  jwks?: string;
  headers: Record<string, string>;
  allowedOrigins: string[];
  /** For each stage, in place of its default. */
  timeoutSeconds?: number;
  startTimeoutSeconds?: number;
  progress?: (step: string) => void;
}

export const DEFAULT_START_SECONDS = 60;
export const DEFAULT_REQUEST_SECONDS = 60;

import { DEFAULT_CONFIG_PATH } from '../policy/config-path.js';
import { alertsOf } from './alerts.js';
import { safeJson } from './log-safe.js';
import type { Report } from './types.js';

const SEVERITIES = { error: 'major', warning: 'minor', note: 'info' };

/** A GitLab code quality report. */
export const renderGitlab = (report: Report): string =>
  safeJson(
    alertsOf(report).map(({ rule, level, message, path = DEFAULT_CONFIG_PATH, line, fingerprint }) => ({
      description: message,
      check_name: rule,
      fingerprint,
      severity: SEVERITIES[level],
      location: { path, lines: { begin: line } },
    })),
  );

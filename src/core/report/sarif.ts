import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { VERSION } from '../generated/version.js';
import { DEFAULT_CONFIG_PATH } from '../policy/config-path.js';
import type { Rule } from '../rules/define.js';
import { type Alert, alertsOf } from './alerts.js';
import { safeJson } from './log-safe.js';
import type { Report } from './types.js';

/** SARIF reads `{0}` as a placeholder and `[text](target)` as a link, even in plain text. */
const message = (text: string): { text: string } => ({
  text: text.replace(/[{}]/g, '$&$&').replaceAll('](', ']\\u0028'),
});

function toUri(path: string): string {
  if (isAbsolute(path)) return pathToFileURL(path).href.replace(/[[\]^|]/g, encodeURIComponent);
  const [, origin = '', rest = ''] = /^(https?:\/\/[\w.:-]+(?=\/))?(.*)$/s.exec(path) ?? [];
  return origin + rest.replace(/\p{Cs}/gu, '\ufffd').replace(/[^/]+/g, encodeURIComponent);
}

const describeRule = ({ id, kind, level, why, fix, example }: Rule): object => ({
  id,
  shortDescription: { text: id.replaceAll('-', ' ') },
  fullDescription: { text: why },
  help: { text: `${why}\n\n${fix}\n\nExample: ${example}` },
  defaultConfiguration: { level: kind === 'problem' ? level : 'note' },
});

const result = (alert: Alert): object => ({
  ruleId: alert.rule,
  level: alert.level,
  message: message(alert.message),
  // GitHub refuses a result with no location.
  locations: [
    {
      physicalLocation: {
        artifactLocation: { uri: toUri(alert.path ?? DEFAULT_CONFIG_PATH) },
        region: { startLine: alert.line, startColumn: alert.column },
      },
    },
  ],
  partialFingerprints: { 'agentCardFinding/v1': alert.fingerprint },
});

/** SARIF 2.1.0. `rules` describe those that the report names. */
export function renderSarif(report: Report, rules: readonly Rule[]): string {
  // GitHub ignores `suppressions`, so a waived finding would stay open.
  const alerts = alertsOf(report).filter(({ waived }) => waived === undefined);
  const named = new Set(alerts.map(({ rule }) => rule));
  const driver = {
    name: 'agent-card-guard',
    version: VERSION,
    rules: rules.filter(({ id }) => named.has(id)).map(describeRule),
  };
  return safeJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, results: alerts.map(result) }],
  });
}

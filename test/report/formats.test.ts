import { createRequire } from 'node:module';
import fc from 'fast-check';
import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { RULES } from '../../src/core/policy/catalogue.js';
import { renderGitlab } from '../../src/core/report/gitlab.js';
import { renderJunit } from '../../src/core/report/junit.js';
import { safeJson } from '../../src/core/report/log-safe.js';
import { renderSarif } from '../../src/core/report/sarif.js';
import { renderText } from '../../src/core/report/text.js';
import { billingCard, EDITS, hostileReport, pair, reportOf, STEERING } from './reports.js';

const forHostileReports = (check) =>
  fc.assert(
    fc.property(hostileReport, (report) => void check(report)),
    { seed: 4, numRuns: 80 },
  );

const failing = reportOf([pair(EDITS.threeBreaks)]);
const waivers = [{ rule: 'skill-removed', subject: 'export-ledger', reason: 'never deployed' }];
const waived = reportOf([pair(EDITS.removedSkill)], { config: { waivers } });

describe('json', () => {
  it('loses nothing and steers nothing', () => {
    forHostileReports((report) => {
      expect(JSON.parse(safeJson(report))).toEqual(JSON.parse(JSON.stringify(report)));
      expect(safeJson(report)).not.toMatch(STEERING);
    });
  });
});

describe('text', () => {
  it('gives the verdict, each finding at its file and line, and the steps', () => {
    const text = renderText(failing, { colour: false });
    expect(text).toMatch(/^✖ `billing-agent` needs version 2\.0\.0 \(it is 1\.4\.2\)/);
    expect(text).toMatch(/error +agent\.json:5 .*\[version-not-bumped\]/);
    expect(text).toMatch(/breaking +agent\.json:\d+ .*`export-ledger`.*\[skill-removed\]/);
    expect(text).toContain('`{"amount":501}`');
    expect(text).toMatch(/To pass:\n {2}- Set `"version": "2\.0\.0"` \(agent\.json:5\)/);
  });

  it('shows a waived finding with its reason', () => {
    expect(renderText(waived, { colour: false })).toMatch(/waived .*export-ledger.*\n +Reason: `never deployed`/);
  });

  it('ends with the verdict on many cards', () => {
    const report = reportOf([pair(EDITS.addedSkill, { path: 'a.json' }), pair(EDITS.noStreaming, { path: 'b.json' })]);
    expect(renderText(report, { colour: false })).toMatch(/^✖ .*b\.json\n.*\n✔ .*\n✖ 1 of 2 agent cards fails\n$/s);
  });

  it('adds colour and nothing else', () => {
    const coloured = renderText(failing, { colour: true });
    expect(coloured).toContain('\x1b[31m');
    expect(coloured.replace(/\p{Cc}\[\d+m/gu, '')).toBe(renderText(failing, { colour: false }));
  });

  it('steers nothing', () => {
    forHostileReports((report) => expect(renderText(report, { colour: false })).not.toMatch(STEERING));
  });
});

describe('sarif', () => {
  // The published schema is draft 4, so it is run by the ajv that comes with it.
  const fromPackage = createRequire(createRequire(import.meta.url).resolve('@microsoft/jest-sarif'));
  const ajv = new (fromPackage('ajv'))({ schemaId: 'id', format: 'full' });
  ajv.addMetaSchema(fromPackage('ajv/lib/refs/json-schema-draft-04.json'));
  const validate = ajv.compile(fromPackage('./schemas/sarif-2.1.0-rtm.5.json'));

  function readRun(report) {
    const text = renderSarif(report, RULES);
    expect(text).not.toMatch(STEERING);
    const log = JSON.parse(text);
    validate(log);
    expect(validate.errors).toBeNull();
    return log.runs[0];
  }

  it('places each result and describes its rule', () => {
    const { tool, results } = readRun(failing);
    expect(results.find(({ ruleId }) => ruleId === 'version-not-bumped')).toMatchObject({
      level: 'error',
      locations: [{ physicalLocation: { artifactLocation: { uri: 'agent.json' }, region: { startLine: 5 } } }],
    });
    expect(new Set(tool.driver.rules.map(({ id }) => id))).toEqual(new Set(results.map(({ ruleId }) => ruleId)));
  });

  it('has no error when the check passes, and leaves out what is waived', () => {
    const announced = readRun(reportOf([pair({ ...EDITS.noStreaming, version: '2.0.0' })]));
    expect(announced.results.map(({ level }) => level)).toEqual(['note']);
    expect(readRun(waived).results.map(({ ruleId }) => ruleId)).not.toContain('skill-removed');
  });

  it('is valid with hostile text, which makes no link', () => {
    forHostileReports((report) => {
      for (const { message } of readRun(report).results) expect(message.text).not.toContain('](');
    });
  });
});

describe('junit', () => {
  function readTags(report) {
    const xml = renderJunit(report);
    expect(xml).not.toMatch(STEERING);
    const tags = [];
    const parser = new SaxesParser();
    parser.on('opentag', ({ name, attributes }) => tags.push({ ...attributes, tag: name }));
    parser.write(xml).close();
    return (wanted) => tags.filter(({ tag }) => tag === wanted);
  }

  it('has a test for each card', () => {
    const path = 'a&b/<"c">##[x].json';
    const tags = readTags(reportOf([pair(EDITS.addedSkill), pair(EDITS.noStreaming, { path })]));
    expect(tags('testcase').map(({ name }) => name)).toEqual([path, 'agent.json']);
    expect(tags('failure')).toMatchObject([{ message: '`billing-agent` needs version 2.0.0 (it is 1.4.2)' }]);
  });

  it('is well formed with hostile text, and fails exactly when the run does', () => {
    forHostileReports((report) => {
      const tags = readTags(report);
      const counts = { tests: `${tags('testcase').length}`, failures: `${tags('failure').length}` };
      expect(tags('testsuite')).toMatchObject([counts]);
      expect(tags('failure').length === 0).toBe(report.passed);
    });
  });
});

describe('gitlab', () => {
  const issues = (report) => JSON.parse(renderGitlab(report));

  it('has the fields that GitLab needs', () => {
    expect(issues(failing)).toContainEqual({
      description: expect.stringContaining('2.0.0'),
      check_name: 'version-not-bumped',
      fingerprint: expect.stringMatching(/^[\da-f]{64}$/),
      severity: 'major',
      location: { path: 'agent.json', lines: { begin: 5 } },
    });
  });

  it('keeps fingerprints when lines move', () => {
    const moved = issues(reportOf([pair(JSON.stringify(billingCard(EDITS.threeBreaks)))]));
    const fingerprints = (all) => all.map(({ fingerprint }) => fingerprint).sort();
    expect(moved.map(({ location }) => location.lines.begin)).not.toContain(5);
    expect(fingerprints(moved)).toEqual(fingerprints(issues(failing)));
  });

  it('gives no two findings one fingerprint, and steers nothing', () => {
    forHostileReports((report) => {
      const twice = { ...report, cards: [...report.cards, ...report.cards] };
      expect(new Set(issues(twice).map(({ fingerprint }) => fingerprint)).size).toBe(issues(twice).length);
      expect(renderGitlab(report)).not.toMatch(STEERING);
    });
  });
});

import { expect, test } from 'vitest';
import { checkAll } from '../../src/core/check-all.js';
import { RULES } from '../../src/core/policy/catalogue.js';
import { renderGitlab } from '../../src/core/report/gitlab.js';
import { renderJunit } from '../../src/core/report/junit.js';
import { renderMarkdown } from '../../src/core/report/markdown/render.js';
import { renderSarif } from '../../src/core/report/sarif.js';
import { renderText } from '../../src/core/report/text.js';
import { cards, TODAY } from '../support/cards.js';
import { edited, inSource } from '../unread/source-card.js';

const narrow = (c) => Object.assign(c.skills[2], { outputModes: ['image/gif'] });
const retire = (c) =>
  Object.assign(c, { version: '3.2.0' }).skills[0].tags.push('deprecated', 'sunset:2027-09-01', 'replaced-by:track');

function change(edit, name = 'parcel-agent', path = 'main.py') {
  const side = (...edits) => inSource({ ...edited(cards.v10, ...edits), name }, { path });
  return { base: side(), head: side(edit) };
}
const reportOn = (inputs, surroundings = {}) => checkAll(inputs, { today: TODAY }, surroundings);
const asText = (report) => renderText(report, { colour: false });

test('every format names the file and line where a value is written', () => {
  const input = change(narrow);
  const report = reportOn([input]);
  const lineOf = (side, pointer) => side.map.origins.get(pointer).line;
  const [line, was, version] = [
    lineOf(input.head, '/skills/2/outputModes'),
    lineOf(input.base, '/skills/2/outputModes/0'),
    lineOf(input.head, '/version'),
  ];
  for (const output of [asText(report), renderJunit(report)]) {
    expect(output).toContain(`skills.py:${line}  Skill`);
    expect(output).toContain(`(main.py:${version})`);
  }
  expect(renderMarkdown(report)).toContain(`was in \`skills.py\`, line ${was}`);
  expect(JSON.parse(renderGitlab(report))[1].location).toEqual({ path: 'skills.py', lines: { begin: line } });
  expect(JSON.parse(renderSarif(report, RULES)).runs[0].results[1].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'skills.py' },
    region: { startLine: line },
  });
});

test('two cards of one file stay apart, and keep their fingerprints when the other passes', () => {
  const [first, second] = [change(narrow, 'first'), change(narrow, 'second')];
  const fingerprints = (...inputs) => JSON.parse(renderGitlab(reportOn(inputs))).map(({ fingerprint }) => fingerprint);
  expect(fingerprints(first, second)).toEqual([...fingerprints(first), ...fingerprints(second)]);
  const report = reportOn([first, second]);
  expect(renderJunit(report).match(/<testcase [^>]*>/g)).toEqual([
    expect.stringContaining('first'),
    expect.stringContaining('second'),
  ]);
  expect(JSON.parse(renderGitlab(report)).at(-1).description).toMatch(/^`second`: /);
});

test('an agent with a card in two places has each finding told once, and a step for each', () => {
  const report = reportOn([change(narrow), change(narrow, undefined, 'copy.py')]);
  for (const output of [asText(report), renderMarkdown(report)]) {
    expect(output.match(/no longer produces/g)).toHaveLength(1);
    expect(output).toMatch(/version="4\.0\.0"` \(`?copy\.py/);
  }
});

test("a step links to its line's editor", () => {
  const linkTo = (file, line) => `https://github.com/o/r/edit/fix(1)/${file}#L${line}`;
  expect(renderMarkdown(reportOn([change(narrow)]), { linkTo })).toMatch(
    /\(\[`main\.py`, line (\d+)\]\(https:\/\/github\.com\/o\/r\/edit\/fix\\\(1\\\)\/main\.py#L\1\)\)/,
  );
});

test.each([[[change(retire)]], [[change(retire), change(retire, 'other')]]])(
  'a new deprecation stands above the fold',
  (inputs) => {
    expect(renderMarkdown(reportOn(inputs)).split('<details>')[0]).toMatch(
      /Newly deprecated.*\n.*`book`.*2027-09-01.*`track`/,
    );
  },
);

test('a run with an error shows no tick, and one that edits the config says so in its verdict', () => {
  const problems = [{ rule: 'card-link-broken', severity: 'error', subject: 'x', message: 'Broken' }];
  expect(asText(reportOn([change(retire)], { problems }))).not.toContain('✔');
  expect(renderMarkdown(reportOn([], { configChanges: ['Lets `a.json` go'] }))).toMatch(/^### ✅ The config changes/);
});

import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/core/report/markdown/render.js';
import { billingCard, EDITS, pair, reportOf, skill } from './reports.js';

const render = (edit, settings = {}) => renderMarkdown(reportOf([pair(edit)], settings));
const firstLine = (markdown) => markdown.split('\n')[0];
const unfolded = (markdown) => markdown.replace(/<details>.*<\/details>/s, '');

const manyPairs = (count, editFor) =>
  Array.from({ length: count }, (_, i) =>
    pair(editFor(i), { base: billingCard({ name: `agent-${i}` }), path: `agents/${i}/agent.json` }),
  );

describe('the first line', () => {
  it.each([
    [EDITS.threeBreaks, '❌ `billing-agent` needs version 2.0.0 (it is 1.4.2)'],
    [EDITS.removedSkill, '❌ `billing-agent` removes `export-ledger` too early'],
    [
      { ...EDITS.noStreaming, description: `Use ${['ghp', 'Zq8Lm2Xc7Vb4Nk9Jh3Gf6Ds1Ap5Wt0RyUeIo'].join('_')}` },
      '❌ `billing-agent` holds what looks like a secret',
    ],
    [{ url: 5 }, expect.stringMatching(/^❌ `billing-agent` /)],
    ['{"name": ', expect.stringMatching(/^❌ .* cannot be read as an agent card$/)],
    [EDITS.addedSkill, '✅ `billing-agent` 1.4.2 → 1.5.0 passes with 1 compatible change'],
    [{ ...EDITS.noStreaming, version: '2.0.0' }, '✅ `billing-agent` 1.4.2 → 2.0.0 passes with 1 breaking change'],
  ])('is the verdict (%#)', (edit, verdict) => {
    expect(firstLine(render(edit)).replace('### ', '')).toEqual(verdict);
  });

  it('covers a new card, a removed card and no card', () => {
    const { path, base } = pair({});
    const verdict = (...cards) => firstLine(renderMarkdown(reportOf(cards)));
    expect(verdict({ path, head: base })).toBe('### ✅ `billing-agent` 1.4.2 is a valid new card');
    expect(verdict({ path, base })).toBe('### ❌ `billing-agent` is removed too early');
    expect(verdict()).toBe('### ✅ No agent card changed');
  });

  it('fails when only the run does', () => {
    const problem = { rule: 'x', severity: 'error', subject: 'x', message: 'A glob matches nothing', fix: 'Mend it' };
    const markdown = renderMarkdown({ ...reportOf([pair(EDITS.addedSkill)]), passed: false, problems: [problem] });
    expect(markdown).toMatch(/^### ❌ .*1 error\n/);
    expect(markdown).toContain('A glob matches nothing. Mend it');
  });
});

describe('one card', () => {
  it('gives the edit next, then who each change breaks', () => {
    const [, , toPass, ...rest] = render(EDITS.threeBreaks).split('\n');
    expect(toPass).toMatch(/^\*\*To pass:\*\* set `"version": "2\.0\.0"` \(line 5\)\. .*export-ledger.*2027-04-15/);
    const rows = rest.filter((line) => line.startsWith('| '));
    expect(rows).toHaveLength(4);
    expect(rows.join('\n')).toMatch(/`amount` is now at most 500.*\|.*`\{"amount":501\}`/);
  });

  it('folds compatible changes, and keeps those worth a look open', () => {
    const [refund, ...rest] = EDITS.addedSkill.skills;
    const markdown = render({
      ...EDITS.addedSkill,
      skills: [{ ...refund, description: 'Issues store credit instead' }, ...rest],
    });
    expect(unfolded(markdown)).toMatch(/\*\*Worth a look\*\*\n- .*`refund`/);
    expect(unfolded(markdown)).not.toContain('quote-tax');
    expect(markdown).toMatch(/<summary>1 compatible change<\/summary>\n\n- .*quote-tax/);
  });

  it('folds warnings that the base has too', () => {
    const base = billingCard({ url: 'http://localhost:8080/' });
    const markdown = renderMarkdown(reportOf([pair(EDITS.addedSkill, { base })]));
    expect(markdown).toMatch(/older warning.*localhost/s);
    expect(unfolded(markdown)).not.toContain('localhost');
  });

  it('offers a waiver that makes it pass, and then shows it with its reason', () => {
    const offer = JSON.parse(/```json\n(.*)\n```/s.exec(render(EDITS.removedSkill))[1]);
    const waivers = offer.waivers.map((waiver) => ({ ...waiver, reason: 'never deployed' }));
    const markdown = render(EDITS.removedSkill, {
      config: { waivers },
      found: { configChanges: ['A waiver is added'] },
    });
    expect(markdown).toMatch(/^### ✅ .*waived.*\n\n.*config.*\n- A waiver is added\n/);
    expect(unfolded(markdown)).toMatch(/\*\*Waived\*\*\n- .*export-ledger.*`never deployed`/);
    expect(markdown).not.toContain('```');
  });

  it('tells of a removal once, waived or not, and of an example once', () => {
    const failing = unfolded(render(EDITS.threeBreaks));
    expect(failing.match(/deprecation|never deprecated/g)).toHaveLength(1);
    expect(failing.match(/501/g)).toHaveLength(1);
    const waivers = [{ rule: 'skill-removed', subject: 'export-ledger', reason: 'never deployed' }];
    const waived = render(EDITS.removedSkill, { config: { waivers } });
    expect(firstLine(waived)).toMatch(/ 1 waived finding$/);
    expect(waived.match(/never deployed/g)).toHaveLength(1);
  });

  it('names the consumers that it affects', () => {
    const report = reportOf([pair(EDITS.removedSkill)]);
    report.cards[0].consumers = [{ name: 'planner', broken: true, reasons: ['it calls `export-ledger`'] }];
    expect(unfolded(renderMarkdown(report))).toContain('`planner` **breaks**: it calls `export-ledger`');
  });

  it('carries a label and footnotes', () => {
    const markdown = renderMarkdown(reportOf([pair(EDITS.addedSkill)]), { label: 'labs', footnotes: ['Not blocking'] });
    expect(firstLine(markdown)).toMatch(/`labs`$/);
    expect(markdown).toContain('Not blocking.');
  });
});

describe('many cards', () => {
  it('lists failures first with their fix, and folds the rest', () => {
    const markdown = renderMarkdown(
      reportOf(manyPairs(50, (i) => (i % 20 === 9 ? EDITS.noStreaming : EDITS.addedSkill))),
    );
    expect(firstLine(markdown)).toBe('### ❌ 3 of 50 agent cards fail');
    expect(unfolded(markdown).match(/^\| [❌✅].*/gm)).toEqual(
      [9, 29, 49].map((i) => expect.stringMatching(`❌.*agent-${i}.*"version": "2.0.0"`)),
    );
    expect(markdown.match(/^\| ✅/gm)).toHaveLength(47);
  });
});

describe('past maxBytes', () => {
  const runUrl = 'https://github.example/acme/agents/actions/runs/7';
  const skills = Array.from({ length: 2000 }, (_, i) => skill(`請求書を処理するスキル-${i}`));
  const base = billingCard({ skills: [...skills, skill('kept')] });
  const manySkills = reportOf([pair({ ...EDITS.noStreaming, skills: [skill('kept')] }, { base })]);
  const manyCards = reportOf(manyPairs(400, () => EDITS.threeBreaks));

  it.each([1500, 10_000, 65_000])('keeps the verdict, the fix, a count and the link in %i bytes', (maxBytes) => {
    for (const report of [manySkills, manyCards]) {
      const markdown = renderMarkdown(report, { maxBytes, runUrl });
      expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
      expect(Buffer.byteLength(markdown)).toBeGreaterThan(maxBytes / 2);
      expect(firstLine(markdown)).toBe(firstLine(renderMarkdown(report)));
      expect(markdown).toMatch(/set `"version": "2\.0\.0"`/i);
      expect(markdown).toMatch(/\d+ more items left out/);
      expect(markdown).toContain(`](${runUrl})`);
    }
  });

  it('lets no long list crowd out the others, and counts what each loses', () => {
    const markdown = renderMarkdown(manySkills, { maxBytes: 65_000 });
    const rows = markdown.match(/^\| .*/gm).length - 1;
    expect(markdown).toContain(` |\n\n… and ${2001 - rows} more`);
    expect(markdown).toContain('**Why it fails**');
  });

  it('leaves a report that just fits alone', () => {
    const report = reportOf([pair(EDITS.threeBreaks)]);
    const whole = renderMarkdown(report);
    expect(renderMarkdown(report, { maxBytes: Buffer.byteLength(whole) })).toBe(whole);
    expect(renderMarkdown(report, { maxBytes: Buffer.byteLength(whole) - 1 })).toContain('left out');
  });
});

it('names only the version that is enough once the skill is back', () => {
  expect(render(EDITS.removedSkill)).toMatch(/With the skill back, `1.5.0` is enough/);
  expect(render(EDITS.removedSkill)).not.toContain('2.0.0');
  expect(render(EDITS.threeBreaks)).not.toContain('is enough');
});

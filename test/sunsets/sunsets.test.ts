import fc from 'fast-check';
import ICAL from 'ical.js';
import { afterAll, describe, expect, test } from 'vitest';
import { withoutCommands } from '../../src/core/report/log-safe.js';
import { scheduleCalendar } from '../../src/features/sunsets/calendar.js';
import { scheduleMarkdown, scheduleText } from '../../src/features/sunsets/render.js';
import { scheduleOf } from '../../src/features/sunsets/schedule.js';
import { agent, CARD, SECRET, skill } from '../changelog/agent.js';
import { runCli, TODAY } from '../support/cli.js';
import { link, removeTempDirs, tempDir, writeFiles } from '../support/git-repo.js';
import { pythonMain, pythonSkills } from '../support/python-agent.js';

afterAll(removeTempDirs);

const retiring = (id, sunset) => skill(id, { deprecated: true, sunset });

function sunsets(files, ...args) {
  const cwd = tempDir();
  writeFiles(cwd, files);
  return runCli(['sunsets', '--today', TODAY, ...args], { cwd });
}

const parcels = agent('1.0.0', {
  skills: [
    'book',
    retiring('later', '2027-02-15'),
    retiring('undated', undefined),
    skill('tagged', { tags: ['deprecated', 'sunset:2027/02/14'] }),
    retiring('today', '2027-01-16T01:00:00+02:00'),
    retiring('late', '2027-01-14'),
  ],
});
const FILES = {
  [CARD]: parcels,
  '.well-known/agent.json': parcels,
  'fax/agent.json': agent('1.0.0', { name: 'fax', 'x-deprecated': true, 'x-sunset': '2027-01-20' }),
};
const FAULTY = {
  [CARD]: agent('1.0.0', { skills: [retiring('vague', '06/07/2027'), retiring('undated', undefined)] }),
  'a/agent-card.json': '{"name": ',
  'b/agent-card.json': link('nowhere'),
};

const rows = ({ json }) => json.sunsets.map(({ status, skill, name, daysLeft }) => [status, skill ?? name, daysLeft]);

const eventsIn = (calendar) =>
  new ICAL.Component(ICAL.parse(calendar)).getAllSubcomponents('vevent').map((event) => new ICAL.Event(event));

const calendarOf = (cards) => {
  const texts = Object.entries(cards).map(([path, card]) => ({ path, text: JSON.stringify(card) }));
  return scheduleCalendar(scheduleOf({ cards: texts, unreadableCards: [], skipped: [] }, TODAY));
};

describe('the list', () => {
  test('holds skills and whole cards by urgency, and twins once', async () => {
    const result = await sunsets(FILES, '--format', 'json');
    expect(result.status).toBe(0);
    expect(rows(result)).toEqual([
      ['overdue', 'late', -1],
      ['due', 'today', 0],
      ['due', 'fax', 5],
      ['due', 'tagged', 30],
      ['scheduled', 'later', 31],
      ['undated', 'undated', undefined],
    ]);
  });

  test('--within keeps what is overdue, and counts what it leaves out', async () => {
    expect(rows(await sunsets(FILES, '--within', '0', '--format', 'json')).map(([, id]) => id)).toEqual([
      'late',
      'today',
    ]);
    const { stdout } = await sunsets(FILES, '--within', '5');
    expect(stdout).toMatch(/Due within 5 days\n.*today.*\n {2}2027-01-20 +in 5 days +agent `fax` +fax\/agent.json/);
    expect(stdout).toContain('3 not shown');
  });

  test.each(['-1', 'soon', '1.5', ''])('--within %j is refused', async (days) => {
    expect(await sunsets(FILES, `--within=${days}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('whole number of days'),
    });
  });

  test.each(['text', 'json', 'markdown', 'ics'])('what cannot be read is named in %s, and fails', async (format) => {
    const { status, stdout, stderr } = await sunsets(FAULTY, '--within', '1', '--format', format);
    expect(status).toBe(1);
    for (const words of [
      'vague',
      'is ambiguous',
      'a/agent-card.json',
      'not valid JSON at line 1',
      'b/agent-card.json',
    ]) {
      expect(format === 'ics' ? stderr : stdout).toContain(words);
    }
  });

  test('a sunset with no deprecation is listed with its fault', async () => {
    const { stdout } = await sunsets({ [CARD]: agent('1.0.0', { skills: [skill('book', { sunset: '2027-06-01' })] }) });
    expect(stdout).toMatch(/2027-06-01.*`book`.*\n.*not marked deprecated/);
  });

  test.each(['text', 'json', 'markdown', 'ics'])('no secret reaches %s', async (format) => {
    const card = agent('1.0.0', { name: `a ${SECRET}`, skills: [retiring('book', SECRET), retiring('track', TODAY)] });
    const { stdout, stderr } = await sunsets({ [CARD]: card }, '--format', format);
    expect(stdout).toContain('REDACTED');
    expect(stdout + stderr).not.toContain(SECRET.slice(4, 14));
  });
});

describe('the calendar', () => {
  test('has an all-day event for each sunset, and names what has none', async () => {
    const { stdout, stderr } = await sunsets(FILES, '--format', 'ics');
    const events = eventsIn(stdout);
    expect(events.map(({ startDate, endDate }) => `${startDate} ${endDate}`).slice(0, 2)).toEqual([
      '2027-01-14 2027-01-15',
      '2027-01-15 2027-01-16',
    ]);
    expect(events[2].summary).toBe('Sunset of agent fax');
    expect(new Set(events.map(({ uid }) => uid)).size).toBe(5);
    expect(stderr).toContain('No event for skill `undated`');
  });

  test('with no event still holds a component', () => {
    expect(new ICAL.Component(ICAL.parse(calendarOf({}))).getAllSubcomponents()).toHaveLength(1);
  });

  test('a UID outlives a move, a bump and a new date, and parts agents that share a name', () => {
    const card = (version, day) => agent(version, { skills: [retiring('book', day)] });
    const uids = (cards) => eventsIn(calendarOf(cards)).map(({ uid }) => uid);
    expect(uids({ a: card('1.0.0', '2027-05-01') })).toEqual(uids({ b: card('1.0.1', '2027-09-01') }));
    expect(new Set(uids({ a: card('1.0.0', TODAY), b: card('1.0.0', TODAY) })).size).toBe(2);
  });

  const plain = [
    'a',
    ' ',
    ';',
    ',',
    '\\',
    '\\n',
    '\n',
    ':b',
    '"',
    '`',
    'é',
    '請',
    '🙂',
    'x'.repeat(31),
    '\nEND:VEVENT\nBEGIN:VEVENT',
  ];
  const hostile = [...plain, '\r', '\r\n', '\0', '\u001b', '\ud800', '\u2028', '\u3000', '::', ':'.repeat(90), '##['];
  const textOf = (pieces) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: 40 }).map((parts) => `<${parts.join('')}>`);
  const calendarFor = (text) => calendarOf({ [CARD]: agent('1.0.0', { name: text, skills: [retiring(text, TODAY)] }) });

  test('a parser reads card text back as it was', () => {
    const property = fc.property(textOf(plain), (text) => {
      expect(eventsIn(calendarFor(text)).map(({ summary }) => summary)).toEqual([`Sunset of skill ${text} of ${text}`]);
    });
    fc.assert(property, { seed: 1 });
  });

  test('no card text breaks a line, adds an event or gives a runner a command', () => {
    const property = fc.property(textOf(hostile), (text) => {
      const calendar = calendarFor(text);
      expect(eventsIn(calendar)).toHaveLength(1);
      expect(withoutCommands(calendar)).toBe(calendar);
      const unsound = (line) => Buffer.byteLength(line) > 75 || /[\p{Cc}\p{Cs}]/u.test(line);
      expect(calendar.split('\r\n').filter(unsound)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

test("the markers of an endpoint, an extension and a scheme are listed, and so is a skill's successor", () => {
  const marked = (day) => ({ deprecated: true, sunset: `2027-02-0${day}` });
  const card = agent('1.0.0', {
    additionalInterfaces: [{ url: 'https://old.shop.internal/a2a', transport: 'GRPC', ...marked(1) }],
    capabilities: { extensions: [{ uri: 'urn:customs', ...marked(2) }] },
    securitySchemes: { key: { type: 'http', scheme: 'basic', ...marked(3) } },
    skills: ['book', skill('order', { ...marked(4), replacedBy: 'book' })],
  });
  const found = { cards: [{ path: CARD, text: JSON.stringify(card) }], unreadableCards: [], skipped: [] };
  const schedule = scheduleOf(found, TODAY);
  expect(schedule.sunsets.map(({ part, replacedBy }) => part?.kind ?? replacedBy)).toEqual([
    'endpoint',
    'extension',
    'scheme',
    'book',
  ]);
  expect(new Set(schedule.sunsets.map(({ id }) => id)).size).toBe(4);
  for (const text of [
    scheduleText(schedule, { colour: false }),
    scheduleMarkdown(schedule),
    scheduleCalendar(schedule),
  ]) {
    expect(text.replace(/\r\n |`/g, '')).toMatch(
      /endpoint \S*old.shop.*extension urn:customs.*scheme key of parcel-agent.*replaced by book/s,
    );
  }
});

test('a card that a syntax error hides fails the list, and one with computed tags is named', async () => {
  const computed = { 'a/main.py': pythonMain(), 'a/skills.py': pythonSkills('book').replace('["book"]', 'tags()') };
  const { status, json } = await sunsets(
    { ...computed, 'b/main.py': pythonMain({ version: '((' }) },
    '--format',
    'json',
  );
  expect(status).toBe(1);
  expect(json).toMatchObject({ unreadableCards: [{ path: 'b/main.py' }], partlyRead: [{ path: 'a/main.py#billing' }] });
});

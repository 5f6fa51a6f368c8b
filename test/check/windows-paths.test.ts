import { expect, test, vi } from 'vitest';
import { placeOf } from '../../src/features/check/place.js';
import { pathWithin } from '../../src/io/paths.js';
import { Listing } from '../../src/io/trees/listing.js';
import { follow } from '../../src/io/trees/tree.js';

vi.mock('node:path', async (original) => {
  const { win32 } = await original();
  return { ...win32, default: win32 };
});

const ROOT = 'D:\\a\\agents\\agents';

test.each([
  [`${ROOT}\\.well-known\\agent.json`, '.well-known/agent.json'],
  ['d:/A/agents/agents/..cards/agent.json', '..cards/agent.json'],
  [`${ROOT}-old\\agent.json`, undefined],
  ['C:\\a\\agents\\agents\\agent.json', undefined],
  ['\\\\server\\share\\agent.json', undefined],
])("%s is the repository's %s", (file, path) => {
  expect(pathWithin(ROOT, file)).toBe(path);
});

test('the config is found with either slash', () => {
  expect(placeOf(ROOT, { cwd: ROOT }).configFile).toBe(`${ROOT}\\.github\\agent-card-guard.json`);
  expect(placeOf(ROOT, { cwd: `${ROOT}\\a`, configFile: '../c.json' }).configFile).toBe(`${ROOT}\\c.json`);
});

test.each([
  ['../cards/a.json', { realPath: 'cards/a.json', content: { text: '{}' } }],
  ['C:/cards/a.json', { fault: 'leads out of the repository' }],
  ['\\\\server\\share\\a.json', { fault: 'leads out of the repository' }],
])('a link to %s is followed in the form that git has', async (target, destination) => {
  const nodes = { 'x/agent.json': { target }, 'cards/a.json': { text: '{}' } };
  expect(await follow({ listing: new Listing(), open: async (path) => nodes[path] }, 'x/agent.json')).toEqual(
    destination,
  );
});

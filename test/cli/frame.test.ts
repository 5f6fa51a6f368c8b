import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readArguments } from '../../src/cli/arguments.js';
import { COMMANDS } from '../../src/cli/commands.js';
import diff from '../../src/cli/diff.js';
import { commandHelp } from '../../src/cli/help.js';
import { runCli } from '../support/cli.js';

describe('help', () => {
  it('lists every command', async () => {
    const { status, stdout } = await runCli(['--help']);
    expect(status).toBe(0);
    for (const { name } of COMMANDS) expect(stdout).toContain(`\n  ${name} `);
  });

  it.each(COMMANDS)('for $name shows its options and examples', async ({ name, load }) => {
    const { default: command } = await load();
    expect(readArguments(command, ['--no-such-option', '--help'])).toBe('help');
    const help = commandHelp(name, command);
    expect(help).toMatch(new RegExp(`^Usage: agent-card-guard ${name}.*Examples:\n  agent-card-guard ${name}`, 's'));
    expect(help.includes('1 failed')).toBe(/EXIT\.failed|printReport/.test(readFileSync(`src/cli/${name}.ts`, 'utf8')));
    for (const option of Object.keys(command.options)) expect(help).toContain(`  --${option} `);
  });

  it('is also a command', async () => {
    const stdout = commandHelp('diff', diff);
    expect(await runCli(['help', 'diff'])).toEqual({ status: 0, stdout, stderr: '' });
  });
});

it("prints the package's version", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect(await runCli(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

it.each([
  ['diff a b --__proto__', /Unknown option/],
  ['diff a b --format md', /text, json, markdown, sarif, junit or gitlab, not `md`/],
  ['diff a b --format', /`--format` needs a value/],
  ['check --base --format json', /`--base` needs a value/],
  ['fix --dry-run=yes', /takes no value/],
  ['diff a', /NEW is missing/],
  ['diff a b c', /Too many arguments/],
  ['check agent.json', /use `--cards GLOB`/],
])('the arguments of `%s` are wrong', async (line, message) => {
  const [name, ...args] = line.split(' ');
  const { default: command } = await COMMANDS.find((row) => row.name === name).load();
  expect(() => readArguments(command, args)).toThrow(message);
});

it.each([
  ['', /A command is missing.*Usage:/s],
  ['valdiate', /Unknown command `valdiate`\. Did you mean `validate`\?/],
  ['constructor', /Unknown command/],
  ['--format json diff', /command comes before/],
  [
    'diff a b --fromat json',
    /Unknown option `--fromat`\. Did you mean `--format`\?\nSee `agent-card-guard diff --help`/,
  ],
  ['diff a b --today 2027-02-30', /`--today`.*`2027-02-30` is not a day of the calendar/],
  ['diff - -', /Only one card/],
])('refuses `%s` with status 2', async (line, message) => {
  const result = await runCli(line.split(' ').filter(Boolean));
  expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

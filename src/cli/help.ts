import { joinWords } from '../util/quote.js';
import type { Command, Option } from './command.js';
import { COMMANDS } from './commands.js';
import { PROGRAM } from './output.js';
import { columns, wrap } from './wrap.js';

const EXIT_STATUS = 'Exit status: 0 passed, 1 failed, 2 could not check.';
const WITH_NO_VERDICT = 'Exit status: 0 done, 2 could not be done.';

export const programHelp = (): string => `Usage: ${PROGRAM} COMMAND [options]

${wrap('Blocks changes to A2A agent cards that would break clients, unless they come with the right version bump and deprecation.')}

Commands:
${columns(COMMANDS.map(({ name, summary }) => [name, summary]))}

Options:
${columns([
  ['-h, --help', `Show this help; for a command, ${PROGRAM} COMMAND --help`],
  ['-v, --version', 'Show the version'],
])}

${EXIT_STATUS}
`;

function optionRow(name: string, { value, choices, multiple, help }: Option): [string, string] {
  const among = choices ? `: ${joinWords(choices.with(0, `${choices[0]} (default)`), 'or')}` : '';
  const placeholder = value ?? (choices && name.toUpperCase());
  return [`--${name}${placeholder ? ` ${placeholder}` : ''}`, `${help}${among}${multiple ? '; may be repeated' : ''}`];
}

export function commandHelp(name: string, { operands, about, options, examples }: Command): string {
  const rows = Object.entries(options).map(([key, option]) => optionRow(key, option));
  return `Usage: ${[PROGRAM, name, ...operands, ...(rows.length > 0 ? ['[options]'] : [])].join(' ')}

${about.map((paragraph) => wrap(paragraph)).join('\n\n')}

Options:
${columns([...rows, ['-h, --help', 'Show this help']])}

Examples:
${examples.map((example) => `  ${PROGRAM} ${name} ${example}`.trimEnd()).join('\n')}

${COMMANDS.find((row) => row.name === name)?.noVerdict ? WITH_NO_VERDICT : EXIT_STATUS}
`;
}

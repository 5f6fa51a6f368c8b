import { parseArgs } from 'node:util';
import { didYouMean } from '../util/nearest.js';
import { joinWords, quote } from '../util/quote.js';
import { type Command, type Option, type Options, UsageError, type Values } from './command.js';

const takesValue = ({ value, choices }: Option): boolean => Boolean(value ?? choices);

interface Given {
  rawName: string;
  value: string | undefined;
  inlineValue: boolean | undefined;
}

function givenValue(option: Option, { rawName, value, inlineValue }: Given): string | true {
  if (!takesValue(option)) {
    if (value !== undefined) throw new UsageError(`${quote(rawName)} takes no value`);
    return true;
  }
  if (value === undefined || (!inlineValue && /^--[a-z]/.test(value))) {
    throw new UsageError(`${quote(rawName)} needs a value`);
  }
  if (!option.choices) return value;
  if (option.choices.includes(value.toLowerCase())) return value.toLowerCase();
  const wrong = `${quote(rawName)} is ${joinWords(option.choices, 'or')}, not ${quote(value)}`;
  throw new UsageError(wrong + didYouMean(value, option.choices));
}

function checkOperands({ operands: expected, options }: Command, operands: string[]): void {
  const missing = expected.filter((name) => !name.startsWith('[')).slice(operands.length);
  if (missing.length > 0) throw new UsageError(`${joinWords(missing)} ${missing.length > 1 ? 'are' : 'is'} missing`);
  // The surplus is not shown: it may be half of an unquoted header or URL, with a secret in it.
  if (operands.length > expected.length && !expected.at(-1)?.includes('...')) {
    const hint = options.cards ? '. To choose cards, use `--cards GLOB`' : '';
    throw new UsageError(`Too many arguments: this command takes ${expected.join(' ') || 'only options'}${hint}`);
  }
}

const unsetValue = (option: Option): unknown =>
  option.choices?.[0] ?? (option.multiple ? [] : takesValue(option) ? undefined : false);

/** The command's options and operands, or `help` when that is asked for. Throws UsageError. */
export function readArguments(
  command: Command,
  args: string[],
): { values: Values<Options>; operands: string[] } | 'help' {
  const options = new Map(Object.entries(command.options));
  const types = [...options].map(([name, option]) => [name, { type: takesValue(option) ? 'string' : 'boolean' }]);
  // Strict mode would throw before we could give a hint.
  const { tokens, positionals } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === 'option');
  if (given.some(({ rawName }) => rawName === '--help' || rawName === '-h')) return 'help';

  const values = Object.fromEntries([...options].map(([name, option]) => [name, unsetValue(option)]));
  for (const token of given) {
    const option = options.get(token.name);
    if (!option) {
      const typed = args[token.index]?.match(/^[\w-]+/)?.[0] ?? token.rawName;
      const names = [...options.keys(), 'help'].map((name) => `--${name}`);
      throw new UsageError(`Unknown option ${quote(typed)}${didYouMean(typed, names)}`);
    }
    const value = givenValue(option, token);
    if (option.multiple) (values[token.name] as unknown[]).push(value);
    else values[token.name] = value;
  }
  checkOperands(command, positionals);
  return { values: values as Values<Options>, operands: positionals };
}

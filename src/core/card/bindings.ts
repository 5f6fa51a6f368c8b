// The protocol bindings that A2A defines, and what people write for them.

export const STANDARD_BINDINGS = ['JSONRPC', 'GRPC', 'HTTP+JSON'];

/** Tested against a name with only its letters left. */
const SPELLINGS: [binding: string, letters: RegExp][] = [
  ['JSONRPC', /^(?:(?:HTTPS?)?JSONRPC(?:(?:OVER)?HTTPS?)?|)$/],
  ['GRPC', /^GRPC$/],
  ['HTTP+JSON', /^(?:HTTPS?JSON(?:REST)?|JSON(?:OVER)?HTTPS?|(?:HTTPS?|JSON)?REST(?:FUL)?(?:API|HTTPS?|JSON)?)$/],
];
/** What is left when an SDK's enum is written by its name: `TransportProtocol.jsonrpc`. */
const ENUM_NAME = /^TRANSPORT_?PROTOCOL[._]?/;

const lettersOf = (name: string): string => name.replace(/[^\p{L}]/gu, '');
const sorted = (letters: string): string => [...letters].sort().join('');

/** The standard binding that a name is meant for, or else the agent's own, in capitals. */
export function bindingMeant(written = 'JSONRPC'): string {
  if (STANDARD_BINDINGS.includes(written)) return written;
  const name = written.trim().toUpperCase();
  if (name.length > 40) return name;
  const letters = lettersOf(name.replace(ENUM_NAME, ''));
  const swapped = STANDARD_BINDINGS.find((binding) => sorted(lettersOf(binding)) === sorted(letters));
  return swapped ?? SPELLINGS.find(([, spelling]) => spelling.test(letters))?.[0] ?? name;
}

// Rewrites the JSON that a fix quotes in the language of the file that it is for.
import { capitalised } from '../../util/capitalise.js';
import type { Json } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { snakeCase } from '../card/read/fields.js';
import type { CardLanguage, Origin } from '../card/source-map.js';

type Language = Exclude<CardLanguage, 'json'>;

interface Spelling {
  field: (name: string, value: string) => string;
  list?: (items: string) => string;
  /** An object with no fields, which is always the card's capabilities. */
  empty?: string;
}

const asProperty: Spelling = { field: (name, value) => `${name}: ${value}` };

const SPELLINGS: Record<Language, Spelling> = {
  python: {
    field: (name, value) => `${snakeCase(name)}=${value.replace(/^(?:true|false)$/, capitalised)}`,
    empty: 'AgentCapabilities()',
  },
  typescript: asProperty,
  javascript: asProperty,
  yaml: asProperty,
  go: {
    field: (name, value) => `${capitalised(name).replace(/Url$/, 'URL').replace(/^Id$/, 'ID')}: ${value}`,
    list: (items) => `[]string{${items}}`,
    empty: 'a2a.AgentCapabilities{}',
  },
  java: {
    field: (name, value) => `.${name}(${value})`,
    list: (items) => `List.of(${items})`,
    empty: 'AgentCapabilities.builder().build()',
  },
  csharp: { field: (name, value) => `${capitalised(name)} = ${value}`, empty: 'new AgentCapabilities()' },
};

function spellField(name: string, value: Json, { field, list, empty }: Spelling): string {
  const json = JSON.stringify(value);
  return field(name, (Array.isArray(value) ? list?.(json.slice(1, -1)) : json === '{}' ? empty : undefined) ?? json);
}

/** Where a version is written, and that file's text. */
export interface WrittenVersion {
  origin: Origin;
  text: string;
}

/** `VERSION = `, `"version": `, `.version(` or `<version>`, just before the literal. */
const LEAD = /(?:\.(?=\w+\(\s*$))?["'<]?\b\w*version\w*["']?(?:\s*(?::=|[:=(])\s*|>)$/i;

/** The version's own line with another version in it, when that line names the version. */
function respelt(
  { origin: { literal }, text }: WrittenVersion,
  version: string,
  fallback: (value: string) => string,
): string {
  if (!literal) return fallback(JSON.stringify(version));
  const last = text.charAt(literal.end - 1);
  // A backtick would end the span.
  const mark = last === "'" ? last : /["`]/.test(last) ? '"' : '';
  const [lead] = LEAD.exec(text.slice(Math.max(0, literal.start - 80), literal.start)) ?? [];
  if (text.trim() === text.slice(literal.start, literal.end)) return mark + version + mark;
  if (!lead) return fallback(mark === "'" ? `'${version}'` : JSON.stringify(version));
  const close = /\(\s*$/.test(lead) ? ')' : lead.startsWith('<') ? `</${lead.slice(1)}` : '';
  return lead.replace(/\s+/g, ' ').replace('( ', '(') + mark + version + mark + close;
}

/** A span that is one JSON field with a plain value. */
const FIELD = /`"(\w+)": ("[^"\\`]*"|true|false|\{\}|\["[^"\\`]*"\])`/g;

export const inLanguage = (
  fix: string,
  language: CardLanguage | undefined,
  version: WrittenVersion | undefined,
): string =>
  fix.replace(FIELD, (span, name: string, json: string) => {
    // This one belongs in the guard's own config.
    if (name === 'versioning') return span;
    const spelling = language && language !== 'json' ? SPELLINGS[language] : undefined;
    if (name !== 'version' || !version) return spelling ? quote(spellField(name, JSON.parse(json), spelling)) : span;
    return quote(respelt(version, JSON.parse(json), (value) => spelling?.field(name, value) ?? `"${name}": ${value}`));
  });

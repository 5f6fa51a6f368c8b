import { patterns } from '../../parts/load.cjs';
import { otherFormats } from './other-formats.js';

/** What is known of a string format beyond ajv-formats' test of it. */
export interface FormatFacts {
  /** Valid values that read like real ones. */
  samples: readonly string[];
  /**
   * Where the test is code, or there is none: a pattern that every valid value matches, and one that only valid values
   * match.
   */
  between?: readonly [most: string, least: string];
  /** Formats that every valid value has too. */
  within?: readonly string[];
}

const BY_FOUR = '([02468][048]|[13579][26])';
const LEAP_YEAR = `(\\d\\d(0[48]|[2468][048]|[13579][26])|${BY_FOUR}00)`;
const MONTH_AND_DAY = '((0[1-9]|1[0-2])-(0[1-9]|1\\d|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)';
const DAY = `(\\d{4}-${MONTH_AND_DAY}|${LEAP_YEAR}-02-29)`;
const TIME = ['\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?', '([01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d(\\.\\d{1,9})?'] as const;
const ZONE = ['([zZ]|[+-]\\d\\d(:?\\d\\d)?)', '([zZ]|[+-][01]\\d:?[0-5]\\d)'] as const;
const BASE64 = '([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?';
const URLS = ['https://example.com/a', 'http://example.com/a'];

const clock = (build: (side: 0 | 1) => string): [string, string] => [`^${build(0)}$`, `^${build(1)}$`];
const moment = (side: 0 | 1): string => `${DAY}[tT\\s]${TIME[side]}${ZONE[side]}`;

export const FACTS: Record<string, FormatFacts> = {
  date: { samples: ['2030-01-15'], between: clock(() => DAY) },
  time: { samples: ['09:30:00Z'], between: clock((side) => TIME[side] + ZONE[side]), within: ['iso-time'] },
  'iso-time': { samples: ['09:30:00'], between: clock((side) => `${TIME[side]}${ZONE[side]}?`) },
  'date-time': {
    samples: ['2030-01-15T09:30:00Z', '2030-01-15T09:30:00+01:00'],
    between: clock(moment),
    within: ['iso-date-time'],
  },
  'iso-date-time': { samples: ['2030-01-15T09:30:00'], between: clock((side) => `${moment(side)}?`) },
  duration: { samples: ['P3D'] },
  uri: {
    samples: [...URLS, 'urn:example:a'],
    between: ['^[a-zA-Z][a-zA-Z0-9+.-]*:[!-~]*$', '^[a-z]+:(//)?[a-zA-Z0-9][\\w.-]*(/[\\w.-]*)*$'],
    within: ['uri-reference', 'iri', 'iri-reference'],
  },
  'uri-reference': { samples: [...URLS, '/a'], within: ['iri-reference'] },
  url: { samples: URLS },
  email: { samples: ['user@example.com'], within: ['idn-email', 'name-email'] },
  hostname: { samples: ['example.com'], within: ['idn-hostname'] },
  ipv4: { samples: ['192.0.2.1'], within: ['ipvanyaddress'] },
  ipv6: { samples: ['2001:db8::1'], within: ['ipvanyaddress'] },
  uuid: { samples: ['3f2b8c1e-5d4a-4b6f-9a7c-1e2d3c4b5a69'] },
  'json-pointer': { samples: ['/a'] },
  byte: { samples: ['ZXhhbXBsZQ=='], between: ['', `^${BASE64}$`] },
  regex: { samples: ['^a+$'], between: ['', '^\\w*$'] },
};

export const factsOf = (format: string): FormatFacts | undefined =>
  Object.hasOwn(FACTS, format) ? FACTS[format] : otherFormats().get(format);

/** How ajv-formats tests a string format, if it knows it. */
export function testOf(format: string): RegExp | ((text: string) => boolean) | undefined {
  const { fullFormats } = patterns().formats;
  if (!Object.hasOwn(fullFormats, format)) return undefined;
  const definition = fullFormats[format as keyof typeof fullFormats];
  const test = typeof definition === 'object' && 'validate' in definition ? definition.validate : definition;
  return test as RegExp | ((text: string) => boolean);
}

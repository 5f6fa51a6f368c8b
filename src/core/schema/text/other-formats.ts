import { once } from '../../../util/collections.js';
import type { FormatFacts } from './formats.js';

const HEX = '[0-9a-fA-F]';
const BYTE = '(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const IPV4 = `(${BYTE}\\.){3}${BYTE}`;
const ADDRESS = '[0-9a-fA-F]*[.:][0-9a-fA-F.:]+(%[^/]+)?';
const DIGEST_BYTES = { md5: 16, sha1: 20, sha256: 32, sha384: 48, sha512: 64 };

const exactly = (pattern: string): FormatFacts => ({ samples: [], between: [`^(${pattern})$`, `^(${pattern})$`] });

/** Every valid value matches `pattern`, though not every match is valid. */
const atMost = (pattern: string, sample: string, within: string[] = []): FormatFacts => ({
  samples: [sample],
  between: [`^(${pattern})$`, '[]'],
  within,
});

const uuid = (version: number): [string, FormatFacts] => [
  `uuid${version}`,
  {
    ...exactly(`${HEX}{8}-${HEX}{4}-${version}${HEX}{3}-[89abAB]${HEX}{3}-${HEX}{12}`),
    samples: [`3f2b8c1e-5d4a-${version}b6f-9a7c-1e2d3c4b5a69`],
  },
];

function digests([name, bytes]: [string, number]): [string, FormatFacts][] {
  const length = Math.ceil((bytes * 4) / 3);
  return [
    [`${name}_hex`, exactly(`${HEX}{${bytes * 2}}`)],
    [`${name}_base64`, exactly(`[A-Za-z0-9+/]{${length}}={${(4 - (length % 4)) % 4}}`)],
    [`${name}_base64url`, exactly(`[\\w-]{${length}}`)],
  ];
}

/**
 * The formats that Zod, Pydantic or the specification name and ajv-formats lacks, each in its widest common reading.
 */
export const otherFormats = once(
  (): ReadonlyMap<string, FormatFacts> =>
    new Map([
      ...[1, 3, 4, 5, 6, 7, 8].map(uuid),
      ...Object.entries(DIGEST_BYTES).flatMap(digests),
      ...Object.entries({
        base64: exactly('([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?'),
        base64url: exactly('[\\w-]*={0,2}'),
        hex: exactly(`${HEX}*`),
        lowercase: exactly('[^A-Z]*'),
        uppercase: exactly('[^a-z]*'),
        nanoid: exactly('[\\w-]+'),
        cuid: exactly('[cC][^\\s-]{6,}'),
        cuid2: exactly('[0-9a-z]+'),
        ulid: exactly('[0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{26}'),
        xid: exactly('[0-9a-vA-V]{20}'),
        ksuid: exactly('[A-Za-z0-9]{27}'),
        e164: exactly('\\+\\d{7,15}'),
        mac: exactly(`${HEX}{2}([:-]${HEX}{2}){5}`),
        cidrv4: exactly(`${IPV4}/([12]?\\d|3[0-2])`),
        cidrv6: atMost('[0-9a-fA-F.:]+/\\d{1,3}', '2001:db8::/32'),
        jwt: atMost('[\\w-]+\\.[\\w-]+\\.[\\w-]*', 'eyJhbGciOiJIUzI1NiJ9.e30.c2ln'),
        ipvanyaddress: atMost(ADDRESS, '2001:db8::1'),
        ipv4interface: atMost('[\\d./]+', '192.0.2.1/24', ['ipvanyinterface']),
        ipv6interface: atMost(`${ADDRESS}(/\\d+)?`, '2001:db8::1/32', ['ipvanyinterface']),
        ipvanyinterface: atMost(`${ADDRESS}(/[\\d.]+)?`, '192.0.2.1/24'),
        ipv4network: atMost('[\\d./]+', '192.0.2.0/24', ['ipvanynetwork']),
        ipv6network: atMost(`${ADDRESS}(/\\d+)?`, '2001:db8::/32', ['ipvanynetwork']),
        ipvanynetwork: atMost(`${ADDRESS}(/[\\d.]+)?`, '192.0.2.0/24'),
        'name-email': atMost('[^]+@[^]+', 'Ana <user@example.com>'),
        'idn-email': atMost('[^]+@[^]+', 'zoë@example.com'),
        'idn-hostname': atMost('[^\\s/@:]+', 'zoë.example.com'),
        iri: atMost('[a-zA-Z][a-zA-Z0-9+.-]*:[^ ]*', 'https://example.com/zoë', ['iri-reference']),
        'iri-reference': atMost('[^ ]*', '/zoë'),
        'multi-host-uri': atMost('[^]+:[^]*', 'postgres://a.example.com,b.example.com/c'),
      }),
    ]),
);

// What an SDK fills in for a field that the code leaves out.
import type { Json } from '../../../util/json.js';
import type { ObjectValue } from '../evaluate/values.js';
import type { A2aType } from './fields.js';

/** A field whose value is undefined is filled in, but not with a known value. */
type Defaults = Record<string, Json | undefined>;

const varying = (...keys: string[]): Defaults => Object.fromEntries(keys.map((key) => [key, undefined]));

const CARD_0X = varying('protocolVersion', 'preferredTransport');
const MODES = varying('defaultInputModes', 'defaultOutputModes');

const isOfficial = ({ external, at }: ObjectValue): boolean =>
  at.file.language !== 'python' || /^a2a\./.test(external ?? 'a2a.');

/** `card` is the object that the SDK made, and `is1x` its generation. */
export function defaultsOf(part: A2aType, card: ObjectValue, is1x: boolean): Defaults {
  const { language } = card.at.file;
  const hasZeros = language === 'go' || language === 'csharp' || !isOfficial(card) || (language === 'python' && is1x);
  if (part === 'card') {
    const zeros = hasZeros
      ? { ...varying('description', 'version', ...(is1x ? [] : ['url'])), ...MODES, capabilities: {}, skills: [] }
      : {};
    return { ...zeros, ...(!is1x && CARD_0X) };
  }
  if (part === 'skill')
    return hasZeros ? { ...varying('description', ...(language === 'csharp' ? ['name'] : [])), tags: [] } : {};
  if (part !== 'interface' || !is1x) return {};
  if (language === 'csharp') return { protocolBinding: 'JSONRPC', protocolVersion: '1.0' };
  return language === 'java' ? { protocolVersion: '1.0' } : varying('protocolVersion');
}

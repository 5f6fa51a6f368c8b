// Why something of a card's shape is not the project's own card.
import { isObject } from '../../../util/json.js';
import { optionsOf } from '../evaluate/merge.js';
import type { CallFrame, CodeValue, ObjectValue } from '../evaluate/values.js';
import { knownKeyOf } from '../sdk/fields.js';
import type { WrittenCard } from './document.js';
import { membersOf } from './members.js';
import { CARD_MARKS, hasCardType } from './shape.js';

const FOREIGN_KEY =
  /^(?:status|prompt|systemprompt|instructions?|success|error|card|agentcard|rawagentcard|createdat|updatedat|registeredat|lastseen|isonline|healthy|online|deployed|model|modelname|modelprovider|port|host|executor|handler)$/;
const UI_FILE = /\.[jt]sx$|(?:^|\/)(?:components|hooks)\/.*\.[jt]s$/;
const MAKES_OWN_CARD = /^_*(?:(?:build|create|make|get|generate|new|default)_?\w*)?card(?:_?async)?$/i;
const MAKES_OTHER_CARD =
  /fallback|remote|discover|fetch|mock|fake|dummy|stub|placeholder|convert|parse|from_?[a-z]+$|^_*to_?[a-z]/i;

export function readSkillIds({ document: { skills } }: WrittenCard): string[] {
  const ids = (Array.isArray(skills) ? skills : []).map((skill) =>
    isObject(skill) ? (skill.id ?? skill.name) : undefined,
  );
  return ids.filter((id) => typeof id === 'string');
}

const copiesField = (value: CodeValue, key: string): boolean =>
  optionsOf(value).some((option) => option.kind === 'unknown' && knownKeyOf(option.memberOf?.key ?? '') === key);

function namesAround(frame: CallFrame): string[] {
  return [frame, frame.parent].flatMap((one) => one?.callee?.form.name ?? []);
}

const statesOwnTerms = ({ document: { version, capabilities, defaultInputModes } }: WrittenCard): boolean =>
  version !== undefined && Array.isArray(defaultInputModes) && isObject(capabilities) && 'streaming' in capabilities;

export function doubtAbout(object: ObjectValue, isServed: boolean, written: WrittenCard): string | undefined {
  const { document, unread } = written;
  const members = membersOf(object, true);
  const isTyped = hasCardType(object) || object.uses.has('declared');
  const hasSkills = readSkillIds(written).length > 0;
  const hasName = typeof document.name === 'string' && document.name !== '';
  const copied = [...members].filter(([key, value]) => copiesField(value, key)).length;
  if (isServed || (object.frame.isRoute && (hasName || hasSkills) && !object.frame.isFallback)) return undefined;
  if (object.uses.has('client')) return "it is handed to a client, as another agent's card";
  if (object.frame.isFallback) return 'it is a fallback for when something fails';
  if (UI_FILE.test(object.at.file.path)) return 'it is in a UI component';
  const marks = CARD_MARKS.filter((key) => members.has(key)).length;
  const foreign = [...members.keys()].find((key) => FOREIGN_KEY.test(key.replaceAll('_', '').toLowerCase()));
  if (foreign && !isTyped && !(hasSkills && hasName && marks > 0))
    return `it has the key ${foreign}, which no card has`;
  if (hasSkills && hasName) return undefined;
  const [inner = '', outer = ''] = namesAround(object.frame);
  // An agent may take its name and skills from its settings, but the terms of another agent's card are not written out.
  if (statesOwnTerms(written) && MAKES_OWN_CARD.test(inner) && !MAKES_OTHER_CARD.test(inner)) return undefined;
  if (copied >= (hasName || hasSkills ? 5 : 4) || (copied >= 3 && !isTyped))
    return 'its fields are copied from another object';
  if (hasSkills) return undefined;
  const hasUnreadSkills = unread.some(({ path }) => path[0] === 'skills');
  const isMeant =
    !MAKES_OTHER_CARD.test(inner) &&
    (isTyped || marks > 1 || (marks > 0 && object.uses.has('named')) || MAKES_OWN_CARD.test(inner));
  if (isMeant && hasName && (hasUnreadSkills || (document.version !== undefined && members.size > 5))) return undefined;
  const isBuilt = [inner, outer].some((name) => MAKES_OWN_CARD.test(name)) && !object.rest.value;
  return isMeant && isBuilt && hasUnreadSkills ? undefined : 'it has no skill that can be read';
}

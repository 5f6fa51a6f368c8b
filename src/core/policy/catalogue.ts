// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.

import { rules as access } from '../card/validate/access.js';
import { rules as endpointFaults } from '../card/validate/endpoints.js';
import { rules as forms } from '../card/validate/forms.js';
import { rules as schemaFaults } from '../card/validate/schemas.js';
import { rules as skillFaults } from '../card/validate/skills.js';
import { rules as structure } from '../card/validate/structure.js';
import { rules as syntax } from '../card/validate/syntax.js';
import { rules as authentication } from '../changes/authentication-rules.js';
import { rules as capabilities } from '../changes/capabilities.js';
import { rules as card } from '../changes/card.js';
import { rules as details } from '../changes/details.js';
import { rules as endpoints } from '../changes/endpoints.js';
import { rules as damage } from '../changes/faults.js';
import { rules as lifecycle } from '../changes/lifecycle.js';
import { rules as modes } from '../changes/modes.js';
import { rules as protocols } from '../changes/protocols.js';
import { rules as schemas } from '../changes/schemas.js';
import { rules as skills } from '../changes/skills.js';
import { rules as spelling } from '../changes/spelling.js';
import { contractRules } from '../rules/contract.js';
import type { Rule, Trait } from '../rules/define.js';
import { PROBE_RULES } from '../rules/deployment.js';
import { placementChanges, repoRules } from '../rules/repository.js';
import { upstreamRules } from '../rules/upstream.js';
import { unreadRules } from '../unread/rules.js';
import { rules as consumers } from './consumers.js';
import { rules as deprecation } from './deprecation-rules.js';
import { rules as signatures } from './signatures.js';
import { rules as version } from './version-rules.js';
import { rules as waivers } from './waivers.js';

type RuleOf<Group> = Group extends unknown ? Group[keyof Group] : never;

const area = <Groups extends Record<string, Rule>[]>(...groups: Groups): RuleOf<Groups[number]>[] =>
  groups.flatMap((group) => Object.values(group)) as RuleOf<Groups[number]>[];

export const AREAS = {
  Skills: area(skills, lifecycle),
  'Skill schemas': area(schemas),
  Endpoints: area(endpoints, protocols),
  Authentication: area(authentication),
  'Capabilities and modes': area(capabilities, modes),
  'The card': area(card, details, spelling),
  Version: area(version),
  Deprecation: area(deprecation),
  Validation: area(syntax, structure, forms, skillFaults, schemaFaults, endpointFaults, access, damage, signatures),
  'Cards in source': area(unreadRules),
  'Repository and config': area(placementChanges, repoRules, waivers, consumers),
  'Deployed cards': area(PROBE_RULES),
  'Running agents': area(contractRules),
  'Pinned agents': area(upstreamRules),
};

export const RULES: Rule[] = Object.values(AREAS).flat();

export type RuleId = (typeof AREAS)[keyof typeof AREAS][number]['id'];

const BY_ID = new Map(RULES.map((rule) => [rule.id, rule]));

/** These two test a report's findings, which name their rule by its id. */
export const isOf =
  (id: RuleId) =>
  ({ rule }: { rule: string }): boolean =>
    rule === id;

export const hasTrait =
  (trait: Trait) =>
  ({ rule }: { rule: string }): boolean =>
    BY_ID.get(rule)?.traits?.includes(trait) ?? false;

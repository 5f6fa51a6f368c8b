// Every rule, by area. The rule reference, `explain`, SARIF and the config's schema all come from this.
import { rules as access } from '../card/validate/access.js';
import { rules as schemaFaults } from '../card/validate/schemas.js';
import { rules as skillFaults } from '../card/validate/skills.js';
import { rules as structure } from '../card/validate/structure.js';
import { rules as syntax } from '../card/validate/syntax.js';
import { rules as authentication } from '../changes/authentication-rules.js';
import { rules as capabilities } from '../changes/capabilities.js';
import { rules as card } from '../changes/card.js';
import { rules as details } from '../changes/details.js';
import { rules as endpoints } from '../changes/endpoints.js';
import { rules as lifecycle } from '../changes/lifecycle.js';
import { rules as modes } from '../changes/modes.js';
import { rules as protocols } from '../changes/protocols.js';
import { rules as schemas } from '../changes/schemas.js';
import { rules as skills } from '../changes/skills.js';
import type { Rule } from '../rules/define.js';
import { PROBE_RULES } from '../rules/deployment.js';
import { repoRules } from '../rules/repository.js';
import { rules as consumers } from './consumers.js';
import { rules as deprecation } from './deprecation-rules.js';
import { rules as signatures } from './problems.js';
import { rules as version } from './version.js';
import { rules as waivers } from './waivers.js';

const area = (...groups: Record<string, Rule>[]): Rule[] => groups.flatMap((group) => Object.values(group));

export const AREAS: Record<string, Rule[]> = {
  Skills: area(skills, lifecycle),
  'Skill schemas': area(schemas),
  Endpoints: area(endpoints, protocols),
  Authentication: area(authentication),
  'Capabilities and modes': area(capabilities, modes),
  'The card': area(card, details),
  Version: area(version),
  Deprecation: area(deprecation),
  Validation: area(syntax, structure, skillFaults, schemaFaults, access, signatures),
  'Repository and config': area(repoRules, waivers, consumers),
  'Deployed cards': area(PROBE_RULES),
};

export const RULES: Rule[] = Object.values(AREAS).flat();

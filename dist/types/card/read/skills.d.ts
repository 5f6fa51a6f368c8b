import { type Json } from '../../json.js';
import type { Card, Located } from '../model.js';
import { type Fields } from './fields.js';
import type { RequirementReader } from './requirements.js';
/** Reads `skills`, and `capabilities` where that is a list of skills. */
export declare function readSkills(card: Fields, listed: Located<Json[]> | undefined, readWays: RequirementReader): Pick<Card, 'skills' | 'skillsPath' | 'repeatedSkills'>;

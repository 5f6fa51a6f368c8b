import { problemRules } from '../rules/define.js';

export const rules = problemRules({
  'removed-without-deprecation': {
    level: 'error',
    why: 'A skill or card is removed, but the base does not have it deprecated with a sunset. A major bump does not excuse this: callers need notice.',
    fix: 'Keep it, mark it deprecated with a sunset, and remove it in a later change. `agent-card-guard fix` does the first two.',
    example: 'A skill is deleted in one step.',
  },
  'removed-before-sunset': {
    level: 'error',
    why: 'A skill or card is removed before the sunset that callers were promised.',
    fix: 'Keep it until that day (UTC).',
    example: 'A skill with its sunset on 30 June is removed on 29 June.',
  },
  'sunset-missing': {
    level: 'error',
    why: 'Something is deprecated with no sunset, so its callers cannot plan and it can never be removed.',
    fix: 'Add a sunset, or run `agent-card-guard deprecate`.',
    example: '`"deprecated": true` alone.',
  },
  'sunset-unreadable': {
    level: 'error',
    why: 'A sunset is not a date, has two readings, or disagrees with another sunset beside it.',
    fix: 'Write it as `YYYY-MM-DD`.',
    example: '`"sunset": "06/07/2027"`.',
  },
  'sunset-without-deprecation': {
    level: 'error',
    why: 'Something has a sunset but is not marked deprecated, so clients that look for the marker get no warning.',
    fix: 'Mark it deprecated, or remove the sunset.',
    example: '`"sunset": "2027-06-30"` alone.',
  },
  'sunset-in-past': {
    level: 'error',
    why: 'A change sets a sunset of today or earlier on something already published, which gives no notice at all.',
    fix: 'Choose a day after today.',
    example: "A skill is deprecated with yesterday's date.",
  },
  'sunset-moved-earlier': {
    level: 'error',
    why: 'A published sunset was brought forward, which takes back a promise.',
    fix: 'Keep the published day, or a later one.',
    example: '2027-09-30 becomes 2027-06-30.',
  },
  'sunset-too-soon': {
    level: 'warning',
    why: 'A new or altered sunset is less than `deprecation.noticeDays` away.',
    fix: 'Choose a later day.',
    example: 'A sunset five days from now.',
  },
  'sunset-passed': {
    level: 'warning',
    why: 'A sunset has passed, and the skill or card is still there.',
    fix: 'Remove it, or postpone the sunset.',
    example: 'A skill whose sunset was last month.',
  },
});

const INTRODUCTION = `# Rules

<!-- Made from the rule declarations in src by \`npm run docs\`. -->

A **change** has a level (major, minor or patch), and a card needs the highest level of its changes. A **problem** is an
error, which fails the check, or a warning. The [config](config.md) can set either, and \`agent-card-guard explain RULE\`
prints an entry of this page. [How cards are compared](comparison.md) defines the terms.
`;

const entry = ({ id, kind, level, why, fix, example }) =>
  `### ${id}\n\n**${level}** (${kind}). ${why}\n\n- Example: ${example}\n- Fix: ${fix}\n`;

export const ruleReference = (areas) =>
  [INTRODUCTION, ...Object.entries(areas).flatMap(([area, rules]) => [`## ${area}\n`, ...rules.map(entry)])].join('\n');

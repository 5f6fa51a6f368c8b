// Stops a release whose package, changelog or docs would name another version or repository than the one it comes from.
import { readFileSync } from 'node:fs';

const { GITHUB_REF_NAME: tag, GITHUB_REPOSITORY: hosted = '' } = process.env;
const { version, repository } = JSON.parse(readFileSync('package.json', 'utf8'));

const faults = [
  tag !== `v${version}` && `The tag is ${tag}, and package.json has ${version}.`,
  !readFileSync('CHANGELOG.md', 'utf8').split(/\r?\n/).includes(`## ${version}`) &&
    `CHANGELOG.md has no heading "## ${version}".`,
  !repository.url.endsWith(`/${hosted}.git`) &&
    `package.json names another repository. Run: node scripts/set-owner.mjs ${hosted.split('/')[0]}`,
].filter(Boolean);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;

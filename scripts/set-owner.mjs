// Puts the GitHub account that hosts the project wherever its repository is named: node scripts/set-owner.mjs ACCOUNT
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const [account = '', ...extra] = process.argv.slice(2);
if (!/^[a-z\d](?:[a-z\d-]{0,37}[a-z\d])?$/i.test(account) || extra.length > 0) {
  console.error('Give the name of one GitHub user or organisation: node scripts/set-owner.mjs ACCOUNT');
  process.exit(2);
}

const { name, repository } = JSON.parse(readFileSync('package.json', 'utf8'));
const current = `${new URL(repository.url).pathname.split('/')[1]}/${name}`;
// dist/ holds the name as plain text too, so it stays what the source builds.
const files = execFileSync('git', ['grep', '-lzF', current], { encoding: 'utf8' }).split('\0').filter(Boolean);
for (const file of files) writeFileSync(file, readFileSync(file, 'utf8').replaceAll(current, `${account}/${name}`));
console.log(`Replaced ${current} with ${account}/${name} in ${files.length} files. Run "npm run format", and commit.`);

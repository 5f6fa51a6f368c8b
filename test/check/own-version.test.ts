import { expect, test } from 'vitest';
import { statedVersion } from '../../src/sources/stated-version.js';

const OWN = '<PropertyGroup><Version>1.4.2</Version></PropertyGroup>';

test.each([
  ['a comment', 'a.csproj', `<!-- <Version>0.1.0</Version> -->${OWN}`],
  [
    'a package',
    'a.csproj',
    `<ItemGroup Label="x"><PackageReference><Version>0.3.1</Version></PackageReference></ItemGroup>${OWN}`,
  ],
  ['an empty group', 'a.csproj', `<ItemGroup />${OWN}`],
  ['a local', 'a.py', 'def f():\n    version = "7.0.0"\nVERSION = "1.4.2"\n'],
  ['another constant', 'a.py', 'version = "7.0.0"\n__version__ = "1.4.2"\n'],
])("`versionFrom` reads the project's own version past %s", (_, file, text) => {
  expect(statedVersion(file, text).version).toBe('1.4.2');
});

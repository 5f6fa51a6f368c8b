import { expect, test } from 'vitest';
import { statedVersion } from '../../src/sources/stated-version.js';

test.each([
  ['package.json', '{"scripts": {"version": "x"},\n "version": "1.4.2"}', 2],
  ['.release-please-manifest.json', '{".": "1.4.2"}', 1],
  ['pyproject.toml', '[tool.x]\nversion = "9"\n[project]\ndeps = [\n  "a",\n]\nversion = \'1.4.2\'\n', 7],
  ['Chart.yaml', 'deps:\n  - version: 9.0.0\nversion: 1.4.2 # ours\n', 3],
  ['pom.xml', '<project><parent><version>3.2.0</version></parent>\n<version>1.4.2</version></project>', 2],
  ['Agent.csproj', '<Project>\n<Version>1.4.2</Version></Project>', 2],
  ['gradle.properties', 'kotlinVersion=2.0.0\nversion=1.4.2\n', 2],
  ['about.py', '__version__: str = "1.4.2"\n', 1],
  ['version.go', 'package main\nconst Version = "1.4.2"\n', 2],
  ['VERSION', '1.4.2\n', 1],
])('the version in %s is read, however the file is saved', (file, clean, line) => {
  for (const text of [clean, `\uFEFF${clean.replaceAll('\n', '\r\n')}`]) {
    const { version, origin } = statedVersion(file, text);
    expect([version, origin.line]).toEqual(['1.4.2', line]);
    expect(text.slice(origin.literal.start, origin.literal.end)).toMatch(/^["']?1\.4\.2["']?$/);
  }
});

test("another tool's version is not the project's", () => {
  expect(
    statedVersion('pyproject.toml', '[project]\ndynamic = ["version"]\n[tool.x]\nversion = "9"\n'),
  ).toBeUndefined();
});

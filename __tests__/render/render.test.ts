import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { agreeing } from '../support/check.js';
import { mapped, Repo } from '../support/repo.js';
import { largeMap } from './maps.js';

const small = (title: string) => ({ meta: { title }, joins: [agreeing.join] });
const render = (repo: Repo, ...args: string[]) => {
  const { status, json } = repo.cli('render', '--json', ...args);
  return { status, ...json() };
};

test('--check fails until the pages are rendered, and accepts them with CRLF', () => {
  const repo = new Repo().write(mapped(small('One'), { output_dir: 'docs' }));
  expect(render(repo, '--check')).toMatchObject({ status: 1, ok: false, stale: ['docs/map.md'], written: [] });
  expect(render(repo)).toMatchObject({ status: 0, ok: true, written: ['docs/map.md'] });
  repo.write({ 'docs/map.md': `\ufeff${repo.read('docs/map.md').replaceAll('\n', '\r\n')}` });
  expect(render(repo, '--check')).toMatchObject({ status: 0, stale: [] });
  expect(render(repo.replace('seams/model/map.json', 'One', 'Two'), '--check')).toMatchObject({ status: 1 });
});

test('it removes its own pages that are left over, and no other file', () => {
  const repo = new Repo().write({ ...mapped(largeMap()), 'seams/map/notes.md': '# Mine\n' });
  const { pages } = render(repo);
  expect(render(repo.write(mapped(small('One'))))).toMatchObject({
    removed: pages.slice(1).sort(),
    written: ['seams/map.md'],
  });
  expect(readdirSync(repo.path('seams/map'))).toEqual(['notes.md']);
});

test("it writes nothing when someone else's file is in the way", () => {
  const repo = new Repo().write({ ...mapped(largeMap()), 'seams/map/flows.md': '# Mine\n' });
  expect(render(repo)).toMatchObject({
    status: 2,
    error: expect.stringMatching(/^seams\/map\/flows\.md: .*not overwrite/),
  });
  expect([readdirSync(repo.path('seams/map')), repo.read('seams/map/flows.md')]).toEqual([['flows.md'], '# Mine\n']);
});

test('check_rendered_docs fails the check on a stale page, also under --changed', () => {
  const repo = Repo.with({ ...mapped(small('One'), { check_rendered_docs: true }), ...agreeing.files });
  const check = (...args: string[]) => repo.cli('check', '--json', ...args).json();
  const stale = { result: 'fail', new: [], stale_generated: ['seams/map.md'] };
  expect(check()).toMatchObject(stale);
  expect(repo.cli('baseline', '--owner', 'a', '--next-step', 'b').status).toBe(2);
  render(repo);
  repo.commit();
  expect(check()).toMatchObject({ result: 'pass', stale_generated: [] });
  repo.replace('seams/map.md', '# One', '# By hand');
  expect(check('--changed', 'HEAD')).toMatchObject({ ...stale, changed_only: { fallback: null } });
});

import { expect, test } from '@jest/globals';
import { missing } from './support.js';

const EN = {
  'locales/en.json': {
    title: 'Shop',
    cart: { empty: 'Empty', pay: 'Pay', items_one: 'One', items_other: 'Many', hello_male: 'Sir', steps: ['a', 'b'] },
    state: { open: 'Open', shut: 'Shut' },
  },
};

test.each([
  ['nested keys', 'a.ts', `t('cart.empty'); t('cart.full'); i18n.t(ok ? 'title' : 'titel')`, 'cart.full titel'],
  ['plurals and contexts', 'a.ts', `t('cart.items', { count }); t('cart.hello', { context })`, ''],
  ['a section and a list', 'a.ts', `t('cart'); t('cart.steps.0')`, 'cart.steps.0?'],
  ['a fixed prefix', 'a.ts', 't(`state.${s}`); t("status." + s); t(key)', 'status.*'],
  ['a prefix with a fallback', 'a.ts', 't(`mood.${m}`, label); t(`size.${s}`, { count })', 'mood.*? size.*'],
  ['default texts', 'a.ts', `t('a', 'A'); t('b', { defaultValue: 'B' }); t('Save all')`, 'a? b? Save all?'],
  ['comments and tests of a key', 'a.ts', `// t('old')\nte('cart.maybe'); t('title')`, ''],
  [
    'keyPrefix',
    'a.tsx',
    `const { t } = useTranslation('x', { keyPrefix: 'cart' }); t('pay'); t('title')`,
    'x.cart.title',
  ],
  ['next-intl', 'a.tsx', `const c = useTranslations('cart'); c('pay'); c.rich('empty'); c('title')`, 'cart.title'],
  ['a function that is handed in', 'a.ts', `const f = (t) => t('pay') + t('nowhere')`, 'pay? nowhere'],
  [
    'react-intl',
    'a.tsx',
    `intl.formatMessage({ id: 'x' }); <FormattedMessage id="y" />; <Trans i18nKey="z" />`,
    'x y z',
  ],
  ['Vue', 'a.vue', `<template><p :title="$t('title')">{{ $t('cart.gone') }}</p></template>`, 'cart.gone'],
  ['messages of its own', 'a.vue', `<template>{{ $t('own') }}</template>\n<i18n>{}</i18n>`, ''],
  ['Python', 'a.py', `t('cart.pay')\nt(f'cart.{x}')\nt('cart.gone')`, 'cart.gone'],
  ['Svelte', 'a.svelte', `<p>{$_('cart.pay')} {$_('cart.gone')}</p>`, 'cart.gone'],
  ['a pipe', 'a.html', `<p [title]="'title' | translate">{{ 'cart.gone' | translate }}</p>`, 'cart.gone'],
  ['Transloco', 'a.html', `<p *transloco="let t; prefix: 'cart'">{{ t('pay') }} {{ t('title') }}</p>`, 'cart.title'],
  [
    "a project's own function",
    'a.ts',
    `say('cart.empty'); say('cart.pay'); say('state.open'); say('state.shut'); say('state.ajar'); log('cart.pay'); log('a.b')`,
    'state.ajar',
  ],
])('%s', async (_, path, code, expected) => {
  expect(await missing('translations', EN, { [path]: code })).toBe(expected);
});

test.each([
  ['namespaces', { 'l/en/cart.json': { pay: 'Pay' } }, 'a.ts', `t('cart:pay'); t('cart.pay'); t('cart:x')`, 'cart:x'],
  [
    'a module',
    { 'l/en.ts': `const m = { a: { b: 'B' }, c: { ...more } };\nexport default m;` },
    'a.ts',
    `t('a.b'); t('a.x'); t('c.x')`,
    'a.x c.x?',
  ],
  [
    'English as the main locale',
    { 'l/en.json': { a: 'A' }, 'l/de.json': { a: 'A', b: 'B' } },
    'a.ts',
    `t('a'); t('b')`,
    'b',
  ],
  ['flat keys', { 'l/en.json': { 'a.b.c': 'C' } }, 'a.ts', `t('a.b.c'); t('a.b')`, 'a.b'],
  ['sentences as keys', { 'l/en.json': { 'Log in': 'Log in' } }, 'a.ts', `t('Log in'); t('Save')`, 'Save?'],
  [
    'Laravel',
    {
      'lang/en/auth.php': `<?php\n\nreturn [\n  // 'old' => 'x',\n  'failed' => 'No, sorry',\n  'form' => ['name' => 'Name'],\n];`,
    },
    'a.blade.php',
    `{{ __('auth.failed') }} @lang('auth.form.name') {{ trans('auth.old') }} {{ __('validation.min') }}`,
    'auth.old validation.min?',
  ],
  [
    'Rails',
    { 'config/locales/en.yml': 'en:\n  books:\n    title: Books\n' },
    'a.erb',
    `<%= t('books.title') %>\n<%= t "books.name" %>\n<%= t('.lazy') %>`,
    'books.name',
  ],
])('catalogues: %s', async (_, locales, path, code, expected) => {
  expect(await missing('translations', locales, { [path]: code })).toBe(expected);
});

test.each([
  ['an object of texts', (key: string) => `show($strings.${key}.replace('a', 'b'));`],
  ['a table', (key: string) => `items.push({ label: '${key}', icon: 'icons.star' });`],
])('keys in %s are doubts', async (_, use) => {
  const code = ['cart.empty', 'cart.pay', 'state.open', 'state.shut', 'cart.gone'].map(use).join('\n');
  expect(await missing('translations', EN, { 'a.ts': code })).toBe('cart.gone?');
});

test("Rails' relative keys stand under their view or their action", async () => {
  const locales = {
    'config/locales/en.yml': 'en:\n  books:\n    done: D\n    form:\n      title: T\n    create:\n      ok: O\n',
  };
  const code = {
    'app/views/books/_form.html.erb': `<%= t('.title') %> <%= t('.name') %>`,
    'app/controllers/books_controller.rb': `def create\n  t('.ok')\n  t('.done')\n  t('.or',\n default: 'x')\n  t('.bad')\nend\nprivate\ndef x\n  t('.any')\nend`,
  };
  expect((await missing('translations', locales, code)).split(' ').sort()).toEqual([
    'books.create.bad',
    'books.create.or?',
    'books.form.name',
  ]);
});

test('a key may be the second argument, or stand before a Twig filter', async () => {
  const keys = ['cart.empty', 'cart.pay', 'state.open', 'state.shut', 'cart.gone'];
  const go = `package a\nfunc f() {\n${keys.map((key) => `\ti18n.T(lang, "${key}")\n`).join('')}}\n`;
  expect(await missing('translations', EN, { 'a.go': go })).toBe('cart.gone');
  expect(await missing('translations', EN, { 'a.twig': keys.map((key) => `{{ '${key}'|trans }}`).join('\n') })).toBe(
    'cart.gone',
  );
});

test('a locale may go by its country, and a file in a folder by its name alone', async () => {
  const defined = {
    'i18n/us/gears/list.json': '{"title": "Gears"}',
    'i18n/de/gears/list.json': '{"title": "Zeug", "hint": "Suche"}',
  };
  expect(await missing('translations', defined, { 'a.js': "t('list.title'); t('list.hint');" })).toBe('list.hint');
});

import { expect, test } from 'vitest';
import { firstGameFiles, precachedFiles } from '../../scripts/build/budgets.ts';
import { digest } from '../../scripts/build/digest.ts';
import { addSecurityPolicy } from '../../scripts/build/security-policy.ts';

const HEAD = '<meta charset="utf-8">';

test('the policy allows the inline script and style by their hashes, and nothing else inline', () => {
  const page = addSecurityPolicy(`${HEAD}<style>a{}</style><script>b\r\nc</script>`);
  expect(page).toContain(`style-src 'self' '${digest('a{}')}';`);
  expect(page).toContain(`script-src 'self' '${digest('b\nc')}';`);
  expect(page).toContain("default-src 'none'");
  expect(page).not.toContain('unsafe');
});

test.each(['style', 'onclick'])(
  'a %s attribute, which the policy blocks, fails the build',
  (name) => {
    expect(() => addSecurityPolicy(`${HEAD}<p ${name}="x">`)).toThrow(`"${name}"`);
  },
);

test('the first game counts the entry, the lesson, the heaviest language and their imports', () => {
  const chunk = (fileName: string, module: string, ...imports: string[]) => ({
    fileName,
    isEntry: module === 'main.ts',
    imports,
    moduleIds: [`/src/${module}`],
  });
  const chunks = [
    chunk('entry', 'main.ts', 'shared'),
    chunk('shared', 'engine/index.ts'),
    { ...chunk('lesson', 'screens/lesson.tsx'), viteMetadata: { importedCss: new Set(['css']) } },
    chunk('short', 'locales/a.ts'),
    chunk('the-longest', 'locales/b.ts', 'shared'),
    chunk('settings', 'screens/settings.tsx', 'shared'),
  ];
  expect(firstGameFiles(chunks, (name) => name.length).sort()).toEqual(
    ['index.html', 'entry', 'shared', 'lesson', 'css', 'the-longest'].sort(),
  );
});

test('a service worker whose list cannot be read fails the size check', () => {
  expect(precachedFiles('[{"url":"index.html"}]')).toEqual(['service-worker.js', 'index.html']);
  expect(() => precachedFiles('[]')).toThrow('does not precache');
});

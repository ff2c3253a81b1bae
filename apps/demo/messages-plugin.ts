import { basename } from 'node:path';
import type { PluginObj, types } from '@babel/core';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import type { Plugin } from 'vite';

const USES_MACRO = /from '@lingui\/\w+\/macro'/;

/**
 * Compiles each English message where it stands, as a catalogue's are compiled. English then needs
 * neither a catalogue nor a parser in the browser, and each part brings only its own words.
 */
function compileInPlace({ types: build }: { types: typeof types }): PluginObj {
  return {
    visitor: {
      ObjectExpression({ node }): void {
        const fields = node.properties.filter((field) => build.isObjectProperty(field));
        const named = (name: string): types.ObjectProperty | undefined =>
          fields.find(({ key }) => build.isIdentifier(key, { name }));
        const message = named('message');
        const marked = node.leadingComments?.some(({ value }) => value.includes('i18n'));
        if (marked && message && build.isStringLiteral(message.value))
          message.value = build.valueToNode(compileMessageOrThrow(message.value.value));
      },
    },
  };
}

/** Expands Lingui's macros, for the site and for the tests that import its modules. */
export function messages(): Plugin {
  return {
    name: 'messages',
    enforce: 'pre',
    async transform(code, filename) {
      if (!/\.tsx?$/.test(filename) || !USES_MACRO.test(code)) return null;
      // Fetched late, so that tests of other packages do not wait for them.
      const { transformAsync } = await import('@babel/core');
      const { makeConfig } = await import('@lingui/conf');
      const { default: macros } = await import('@lingui/babel-plugin-lingui-macro');
      const linguiConfig = makeConfig({ locales: ['en'] }, { skipValidation: true });
      const result = await transformAsync(code, {
        filename,
        configFile: false,
        babelrc: false,
        sourceMaps: true,
        parserOpts: { plugins: ['typescript', 'jsx'] },
        plugins: [[macros, { linguiConfig, stripMessageField: false }], compileInPlace],
      });
      return { code: result?.code ?? code, map: result?.map };
    },
  };
}

/** Gives each compiled catalogue the library's labels in its language, so that both come at once. */
export const libraryLabels: Plugin = {
  name: 'library-labels',
  enforce: 'post',
  transform(code, filename) {
    if (!filename.endsWith('.po')) return null;
    const name = basename(filename, '.po').replace('-', '');
    return { code: `${code}\nexport { ${name} as labels } from '@2048/react/locales';`, map: null };
  },
};

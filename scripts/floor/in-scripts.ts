import ts from 'typescript';
import { isFeature, type Use } from './support.js';

const LOOKBEHIND = /\(\?<[=!]/;

/** A type's name, then those of all that it extends. */
function namesOf(type: ts.Type): string[] {
  const bases = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.getSymbol()?.name ?? '', ...bases.flatMap(namesOf)];
}

/** Where MDN may list a member. It and TypeScript differ over mixins, statics and typed arrays. */
function placesOf(node: ts.Identifier, declaration: ts.Node, checker: ts.TypeChecker): string[] {
  const { text, parent } = node;
  const global = [`api.${text}`, `api.Window.${text}`, `javascript.builtins.${text}`];
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return global;

  const receiver = parent.expression.getText();
  const owners = [
    ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : '',
    ...namesOf(checker.getNonNullableType(checker.getTypeAtLocation(parent.expression))),
  ].map((name) =>
    name.replace(/^Readonly|Constructor$/, '').replace(/^\w+\d+\w*Array$/, 'TypedArray'),
  );
  return [
    `api.${receiver}.${text}_static`,
    `javascript.builtins.${receiver}.${text}`,
    ...owners.flatMap((owner) => [`api.${owner}.${text}`, `javascript.builtins.${owner}.${text}`]),
    ...(['window', 'globalThis'].includes(receiver) ? global : []),
  ];
}

/** Whether this use of a name only asks if the browser has it. */
function isTest(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return isTest(parent);
  if (ts.isCallExpression(parent) || ts.isPropertyAccessExpression(parent)) {
    return parent.expression === node && parent.questionDotToken !== undefined;
  }
  if (ts.isBinaryExpression(parent)) {
    return parent.left === node && ['in', '&&', '??'].includes(parent.operatorToken.getText());
  }
  const isCondition = ts.isConditionalExpression(parent) && parent.condition === node;
  const isNegated = ts.isPrefixUnaryExpression(parent);
  return isCondition || isNegated || ts.isTypeOfExpression(parent) || ts.isIfStatement(parent);
}

/** The platform's features that a file uses, but for those whose presence it tests. */
export function usesInScript(file: ts.SourceFile, program: ts.Program): Use[] {
  const checker = program.getTypeChecker();
  const uses: (Use & { name?: string })[] = [];
  const tested = new Set<string | undefined>();

  function featureOf(node: ts.Node): string | undefined {
    if (ts.isClassStaticBlockDeclaration(node))
      return 'javascript.classes.static.initialization_blocks';
    if (ts.isLiteralExpression(node) || ts.isTemplateLiteralToken(node)) {
      return LOOKBEHIND.test(node.text)
        ? 'javascript.regular_expressions.lookbehind_assertion'
        : undefined;
    }
    if (!ts.isIdentifier(node)) return undefined;
    const declaration = checker
      .getSymbolAtLocation(node)
      ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
    return declaration && placesOf(node, declaration, checker).find(isFeature);
  }

  function visit(node: ts.Node): void {
    if (ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node)) return;
    const name = ts.isIdentifier(node) || ts.isStringLiteral(node) ? node.text : undefined;
    if (name && isTest(node)) tested.add(name);
    const feature = featureOf(node);
    if (feature) {
      const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      uses.push({ line, feature, name });
    }
    ts.forEachChild(node, visit);
  }

  visit(file);
  return uses.filter(({ name }) => !tested.has(name));
}

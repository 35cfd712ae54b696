import { HASH_FACTORS } from '../hash.ts';
import { KERNEL_SOURCES } from './kernel-sources.ts';
import type { ShaderLanguage } from './languages.ts';

// A kernel is TypeScript that reads nearly as a shader does. It may use numbers, `const` and `let` with one
// name each, `if` and `for` with braces, the `point`, other kernels, `hash`, and the functions of `Math`
// that shaders also have. It has no `?:`, `%`, `**`, `++` or named constants.

/** Keeps the names clear of those in the shader that takes this text in. */
export const prefixed = (name: string): string => `terrain_${name}`;

/** The float nearest to a number, in the fewest digits that name it. */
export function floatText(value: number): string {
  const nearest = Math.fround(Math.abs(value) < 1e-30 ? 0 : value);
  let digits = 1;
  while (Math.fround(Number(nearest.toPrecision(digits))) !== nearest && digits < 9) digits++;
  const text = String(Number(nearest.toPrecision(digits)));
  return /[.e]/.test(text) ? text : `${text}.0`;
}

const HEADER = /^function (\w+)\((.*?)\): (void|number) \{/s;

export const parametersOf = (kernel: string): string[] =>
  HEADER.exec(KERNEL_SOURCES[kernel])![2].split(/,\s+/);

function headerOf(
  name: string,
  parameters: readonly string[],
  gives: boolean,
  language: ShaderLanguage,
): string {
  const list = parameters.map((each) => (language === 'wgsl' ? `${each}: f32` : `float ${each}`)).join(', ');
  return language === 'wgsl'
    ? `fn ${prefixed(name)}(${list})${gives ? ' -> f32' : ''} {`
    : `${gives ? 'float' : 'void'} ${prefixed(name)}(${list}) {`;
}

/** The one function that needs whole numbers. The tests hold it to the `hash` of the CPU. */
function hashText(language: ShaderLanguage): string {
  const [byColumn, byRow, bySeed, firstMix, secondMix] = HASH_FACTORS.map((factor) => `${factor}u`);
  const isWgsl = language === 'wgsl';
  const whole = (name: string): string => (isWgsl ? `u32(i32(${name}))` : `uint(int(${name}))`);
  const declared = { glsl: 'highp uint', hlsl: 'uint', wgsl: 'var' }[language];
  return `${headerOf('hash', ['column', 'row', 'seed'], true, language)}
  ${declared} bits = (${whole('column')} * ${byColumn} + ${whole('row')} * ${byRow}) ^ (${whole('seed')} * ${bySeed});
  bits = (bits ^ (bits >> 16u)) * ${firstMix};
  bits = (bits ^ (bits >> 15u)) * ${secondMix};
  return ${isWgsl ? 'f32' : 'float'}((bits ^ (bits >> 16u)) >> 8u);
}`;
}

const bodyOf = (kernel: string): string =>
  KERNEL_SOURCES[kernel]
    .replace(HEADER, '')
    .replaceAll('Math.sin(', 'sine(')
    .replaceAll('Math.cos(', 'cosine(');

const OWN_CALL = /(?<![.\w])(\w+)\(/g;

function kernelText(kernel: string, language: ShaderLanguage): string {
  const [constant, variable] = language === 'wgsl' ? ['let', 'var'] : ['float', 'float'];
  const body = bodyOf(kernel)
    .replace(/^( +)if \(point\.needsGradient\) \{\n(.*?)^\1\}\n/gms, (_, __, inner: string) =>
      inner.replace(/^ {2}/gm, ''),
    )
    .replace(OWN_CALL, (_, name: string) => `${prefixed(name)}(`)
    .replaceAll('Math.', '')
    .replaceAll('point.', prefixed('at_'))
    .replace(/(?<![\w.])\d+(?![\w.])/g, '$&.0')
    .replace(/\blet\b/g, variable)
    .replace(/\bconst\b/g, constant)
    // In WGSL a bare literal would leave a variable's type to be guessed.
    .replace(/\bvar (\w+) =/g, 'var $1: f32 =');
  const gives = HEADER.exec(KERNEL_SOURCES[kernel])![3] === 'number';
  return headerOf(kernel, parametersOf(kernel), gives, language) + body;
}

/** The globals and functions that these kernels need, each after what it calls. */
export function libraryText(kernels: Iterable<string>, language: ShaderLanguage): string {
  const functions = new Map<string, string>();
  const include = (name: string): void => {
    if (functions.has(name)) return;
    if (name !== 'hash') for (const [, called] of bodyOf(name).matchAll(OWN_CALL)) include(called);
    functions.set(name, name === 'hash' ? hashText(language) : kernelText(name, language));
  };
  for (const kernel of kernels) include(kernel);
  const code = [...functions.values()].join('\n\n');
  const always = ['x', 'z', 'height', 'dx', 'dz'].map((name) => prefixed(`at_${name}`));
  const globals = [...new Set([...always, ...(code.match(/\bterrain_at_\w+/g) ?? [])])].map(
    (name) =>
      ({
        glsl: `float ${name} = 0.0;`,
        hlsl: `static float ${name} = 0.0;`,
        wgsl: `var<private> ${name}: f32;`,
      })[language],
  );
  return `${globals.join('\n')}\n\n${code}`.trimEnd();
}

/** The body of a function of `p` that runs these statements and gives (height, dx, dz). */
export function samplingText(statements: readonly string[], vector: string): string {
  const [x, z, ...sums] = ['x', 'z', 'height', 'dx', 'dz'].map((name) => prefixed(`at_${name}`));
  const start = [`${x} = p.x;`, `${z} = p.y;`, ...sums.map((sum) => `${sum} = 0.0;`)];
  return [...start, ...statements, `return ${vector}(${sums.join(', ')});`]
    .map((line) => `  ${line}`)
    .join('\n');
}

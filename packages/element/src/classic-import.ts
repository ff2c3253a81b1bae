// `import()` for the classic build. A module from another origin needs a CORS header, and a script does not.

/** A file of the classic build leaves its exports on its own script element. */
type Script = HTMLScriptElement & { exports?: unknown };

const ownAddress = document.currentScript?.getAttribute('src') ?? '';
const base = new URL(ownAddress, document.baseURI);

export function importClassic(file: string): Promise<unknown> {
  const script: Script = document.createElement('script');
  script.src = new URL(file, base).href;
  return new Promise((resolve, reject) => {
    script.addEventListener('load', () => resolve(script.exports));
    script.addEventListener('error', () => reject(new Error(`${script.src} did not load`)));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Attributes that change no colour. */
const PLAIN = /^(id|title|tabindex|aria-label|data-(rows?|cols?|digits|status))$/;
const seen = new Set<string>();

/** All that a style sheet can know of an element: its attributes, and those of the elements around it. */
function lookOf(element: Element | null): string {
  if (!element || element.matches('.stage')) return '';
  const attributes = [...element.attributes].filter(({ name }) => !PLAIN.test(name));
  const own = attributes.map(({ name, value }) => `${name}=${value}`).join();
  return `${lookOf(element.parentElement)}>${element.localName}[${own}]`;
}

const hasText = ({ childNodes }: Element): boolean =>
  [...childNodes].some((node) => node instanceof Text && node.data.trim());

/** The texts on the stage that look like none in an earlier story. Most stories share most of theirs. */
export function unseenTexts(): Element[] {
  // Text under an overlay cannot be judged, so it must not count as seen.
  const shown =
    '.stage :not(.g2048-spoken, .g2048-board:has([data-part=overlay]) [data-part=tile])';
  return [...document.querySelectorAll(shown)].filter((element) => {
    const look = hasText(element) && lookOf(element);
    return look && !seen.has(look) && seen.add(look);
  });
}

/**
 * Runs in the page. Like a browser's translator, it puts `<font>` elements in the place of every text
 * node, now and later. React still holds the old node: it throws on removing one, and a change to one
 * is never seen, which this reports as an error.
 */
export function translatePage(): void {
  const replaced = new MutationObserver((changes) => {
    for (const { target } of changes) console.error(`Never shown: ${target.textContent}`);
  });

  function translate(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts: Node[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.textContent?.trim() || parent?.closest('font, style, textarea, [translate=no]'))
        continue;
      const font = document.createElement('font');
      font.textContent = text.textContent;
      parent?.replaceChild(font, text);
      replaced.observe(text, { characterData: true });
    }
  }

  const anyChange = { subtree: true, childList: true, characterData: true };
  new MutationObserver(translate).observe(document.body, anyChange);
  translate();
}

/** An element, and then the host of each shadow root that it is in. */
function withHosts(element: Element): Element[] {
  const { host }: Node & Partial<Pick<ShadowRoot, 'host'>> = element.getRootNode();
  return [element, ...(host ? withHosts(host) : [])];
}

/** The nearest `lang` around an element that is in a page. */
export function languageOf(element: Element): string {
  const marked = withHosts(element).flatMap((each) => each.closest('[lang]') ?? []);
  return marked[0]?.getAttribute('lang') ?? '';
}

/** Reports each change that may alter an element's language, until the observer is disconnected. */
export function watchLanguage(element: Element, onChange: () => void): MutationObserver {
  const observer = new MutationObserver(onChange);
  for (const each of withHosts(element))
    observer.observe(each.getRootNode(), { subtree: true, attributeFilter: ['lang'] });
  return observer;
}

/** Elements that have their own use for arrows or letters, another game included. */
const USES_KEYS =
  'input:not([type=checkbox],[type=button],[type=submit]),textarea,select,audio,video,dialog,.g2048';
const ROLE_USES_KEYS =
  /dialog|grid|(list|text|search|combo)box|menu|radio|slider|spinbutton|tablist|toolbar|tree|separator|application/;

// By node type, since an element in an iframe is no instance of this window's classes.
export function isElement(target: EventTarget): target is HTMLElement {
  return 'nodeType' in target && target.nodeType === 1;
}

/** Whether an event comes from where text is typed, which has its own undo and paste. */
export function isInField(event: Event): boolean {
  const target = event.composedPath().find(isElement);
  return !!target && (target.isContentEditable || target.matches('input,textarea'));
}

/** The elements around a node, as they are drawn: through slots and shadow roots. */
function elementsAround(node: Node & Partial<Slottable> & { host?: Element }): HTMLElement[] {
  const parent = node.assignedSlot ?? node.parentNode ?? node.host;
  return parent ? [parent, ...elementsAround(parent)].filter(isElement) : [];
}

export function isBehindDialog(root: HTMLElement): boolean {
  // `:modal` is asked only of an open dialog, since a simulated DOM may not know it.
  const page = root.ownerDocument;
  const modal = page.querySelector('dialog[open]') && page.querySelector('dialog:modal');
  return !!modal && !elementsAround(root).some((element) => element.matches('dialog:modal'));
}

/** Whether a key press is meant for the host's page, and not for the game in `root`. */
export function belongsToHost(event: KeyboardEvent, root: HTMLElement): boolean {
  const around = elementsAround(root);
  for (const element of event.composedPath().filter(isElement)) {
    if (element === root) return false;
    if (around.includes(element)) break;
    const role = element.getAttribute('role') ?? '';
    if (element.isContentEditable || element.matches(USES_KEYS) || ROLE_USES_KEYS.test(role))
      return true;
  }
  // Focus can fall to the body behind an open modal dialog.
  return isBehindDialog(root);
}

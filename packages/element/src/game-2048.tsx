import { createRoot, type Root } from 'react-dom/client';
import { styles } from 'virtual:built';
import { ATTRIBUTES, PROPERTIES, textOf, withAttribute, type Settings } from './attributes.js';
import { Content } from './Content.js';
import { updateStore, type HeldStore } from './held-store.js';
import { languageOf, watchLanguage } from './page-language.js';
import { nameShadowParts } from './shadow-parts.js';

const HOST_STYLES = `
  :host { display: block; max-width: var(--g2048-width, max(30rem, 480px)) }
  :host([hidden]) { display: none }`;

// A server has no elements, and importing the package there does nothing.
class Game2048Element extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = ATTRIBUTES;

  static {
    for (const { name, attribute } of PROPERTIES) {
      Object.defineProperty(this.prototype, name, {
        get(this: Game2048Element): unknown {
          return Reflect.get(this.#settings, name);
        },
        set(this: Game2048Element, value: unknown) {
          const text = textOf(value);
          if (text === null) this.removeAttribute(attribute);
          else this.setAttribute(attribute, text);
        },
      });
    }
  }

  // With the page's registry of custom elements, Chromium could make no tile after a move to another document.
  #shadow = this.attachShadow({ mode: 'open', customElementRegistry: null });
  #root: Root | undefined;
  #settings: Settings = {};
  #held: HeldStore | undefined;
  #languageObserver: MutationObserver | undefined;

  connectedCallback(): void {
    // A property that was set before the element was defined hides our own.
    for (const { name } of PROPERTIES.filter(({ name }) => Object.hasOwn(this, name))) {
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }

    // Unlike a <style>, a constructed sheet passes any content policy. It belongs to one document.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(HOST_STYLES + styles);
    this.#shadow.adoptedStyleSheets = [sheet];

    this.#languageObserver?.disconnect();
    this.#languageObserver = watchLanguage(this, () => this.#render());
    this.#root ??= createRoot(this.#shadow);
    this.#render();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (!this.isConnected) this.#unmount();
    });
  }

  /** In another document it starts afresh, since its listeners belong to the last one's window. */
  adoptedCallback(): void {
    this.#unmount();
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (text === before) return;
    this.#settings = withAttribute(this.#settings, name, text);
    // Attributes that change together, such as `rows` and `cols`, start one new game.
    if (this.#root) queueMicrotask(() => this.#render());
  }

  #unmount(): void {
    this.#languageObserver?.disconnect();
    this.#root?.unmount();
    this.#root = undefined;
  }

  #render(): void {
    if (!this.#root || !this.isConnected) return;
    this.#held = updateStore(this.#held, this.#settings);
    this.#root.render(
      <Content
        {...this.#held}
        lang={languageOf(this)}
        emit={(type, detail) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }))
        }
      />,
    );
  }
}

// A page may load the script twice, from two addresses.
if (globalThis.customElements && !customElements.get('game-2048')) {
  nameShadowParts();
  customElements.define('game-2048', Game2048Element);
}

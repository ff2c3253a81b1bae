import type { Game } from '@2048/react';
import { createRoot, type Root } from 'react-dom/client';
import { styles } from 'virtual:built';
import { ATTRIBUTES, withAttribute, type Settings } from './attributes.js';
import { Content } from './Content.js';

const HOST_STYLES =
  ':host{display:block;max-width:var(--g2048-width,30rem)}:host([hidden]){display:none}';

// A server has no elements, and importing the package there does nothing.
class Game2048Element extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = [...ATTRIBUTES, 'lang'];

  #shadow = this.attachShadow({ mode: 'open' });
  #root: Root | undefined;
  #settings: Settings = {};
  /** What was last on show, so that the game goes on if the element is taken out and put back. */
  #shown: { settings: Settings; game: Game } | undefined;

  connectedCallback(): void {
    // Unlike a <style>, a constructed sheet passes any content policy. It belongs to one document.
    const sheet = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(HOST_STYLES + styles);
    this.#shadow.adoptedStyleSheets = [sheet];

    if (!this.#root) {
      this.#root = createRoot(this.#shadow);
      if (this.#shown) this.#render(this.#shown.settings, this.#shown.game);
    }
    this.#render(this.#settings);
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#root?.unmount();
      this.#root = undefined;
    });
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (text === before) return;
    this.#settings = withAttribute(this.#settings, name, text);
    // Attributes that change together, such as `rows` and `cols`, start one new game.
    if (this.#root) queueMicrotask(() => this.#render(this.#settings));
  }

  #render(settings: Settings, game?: Game): void {
    this.#root?.render(
      <Content
        settings={settings}
        lang={this.closest('[lang]')?.getAttribute('lang') ?? ''}
        game={game}
        onGame={(game) => (this.#shown = { settings, game })}
        emit={(type, detail) =>
          this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }))
        }
      />,
    );
  }
}

// A page may load the script twice, from two addresses.
if (globalThis.customElements && !customElements.get('game-2048')) {
  customElements.define('game-2048', Game2048Element);
}

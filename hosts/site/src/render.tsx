// Run by Node with no bundler. A warning fails it.
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { App } from './App.js';

console.warn = console.error = (...message: unknown[]): never => {
  throw new Error(message.join(' '));
};

console.log(
  renderToString(
    <StrictMode>
      <App />
    </StrictMode>,
  ),
);

import '@2048/react/styles.css';
import { StrictMode, type ReactElement } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';

export function mount(page: ReactElement): void {
  const main = document.querySelector('main');
  const strict = <StrictMode>{page}</StrictMode>;
  if (main?.hasChildNodes()) hydrateRoot(main, strict);
  else if (main) createRoot(main).render(strict);
}

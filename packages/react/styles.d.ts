// TypeScript checks `import '@2048/react/styles.css'` too, and a host may declare no `*.css` modules.
export {};

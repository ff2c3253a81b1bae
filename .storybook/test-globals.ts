/** The toolbar's choices while Vitest plays the stories. */
export const TEST_GLOBALS = { theme: 'light', language: 'zh-CN' } as const;

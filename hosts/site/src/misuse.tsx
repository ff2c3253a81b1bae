import { Game2048 } from '@2048/react';
import { zhCN } from '@2048/react/locales';

// @ts-expect-error -- it would be no error if the installed types had decayed to `any`
export const misuse = <Game2048 labels={zhCN} rules={{ rows: 'four' }} />;

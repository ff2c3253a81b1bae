import { Game2048 } from '@2048/react';
import { mount } from './mount.js';

const side = Number(new URLSearchParams(location.search).get('side'));

mount(<Game2048 seed="guest" rules={{ rows: side, cols: side }} />);

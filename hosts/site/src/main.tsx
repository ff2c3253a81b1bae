import { App } from './App.js';
import { mount } from './mount.js';

mount(<App />);

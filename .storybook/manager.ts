import { addons } from 'storybook/manager-api';
import { brand } from './brand.js';

addons.setConfig({
  theme: brand,
  layout: { panelPosition: 'right', navSize: 280, rightPanelWidth: 420 },
});

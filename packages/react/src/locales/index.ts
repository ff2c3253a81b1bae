export { zhCN } from './zh-cn.js';

// The process in which one plugin runs.
import { pluginHost } from './index.js';

await pluginHost();

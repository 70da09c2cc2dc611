// The first page.

import { drawRecent } from "./core/recent.js";

export const mount = () => drawRecent();

import { startRouter } from "./core/router.js";

startRouter();

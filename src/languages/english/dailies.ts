export { DAILY_PAIRS } from "./generated/dailies/index.js";

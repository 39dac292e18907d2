/** This browser's log, which follows what other tabs store. */

import * as storage from "../storage.js";
import { Log } from "./log.js";

export const log = new Log(storage);
storage.onChange((name) => log.notice(name));

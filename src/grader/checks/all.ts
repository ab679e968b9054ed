import { type Check, numberChecks } from "./check";
import { OFFLINE_RULES } from "./offline";
import { ONLINE_RULES } from "./online";

export const ALL_CHECKS: readonly Check[] = numberChecks(ONLINE_RULES, OFFLINE_RULES);

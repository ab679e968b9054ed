import { numberChecks } from "../checks/check";
import { ONLINE_RULES } from "../checks/online";
import { installHarness } from "./harness";

installHarness(numberChecks(ONLINE_RULES, []));

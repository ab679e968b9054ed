import { ALL_CHECKS } from "../checks/all";
import { installHarness } from "./harness";

installHarness(ALL_CHECKS);

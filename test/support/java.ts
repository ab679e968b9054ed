import { findJdk } from "../../src/grader/java/jdk";

export function hasJdk() {
  try {
    return Boolean(findJdk());
  } catch {
    return false;
  }
}

/** Like describe. Skipped if there is no JDK, unless REQUIRE_JDK is set. */
export function describeJava(name: string, body: () => void) {
  (process.env.REQUIRE_JDK || hasJdk() ? describe : describe.skip)(name, body);
}

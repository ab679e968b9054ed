package escaperoomgrader.run;

import escaperoomgrader.Wire;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** Ends a job whose time goes where no probe counts it. Only processor time convicts. */
final class Watchdog extends Thread {
  private static final long PROCESSOR_MS = 1500;
  private static final long PAUSE_NS = 200_000_000;

  private Object job;

  Watchdog() {
    setDaemon(true);
  }

  synchronized void watch(Object job) {
    this.job = job;
  }

  @Override
  public void run() {
    Object seen = null;
    long since = 0;
    while (true) {
      LockSupport.parkNanos(PAUSE_NS);
      synchronized (this) {
        if (job == null) continue;
        long now = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
        if (job != seen) since = now;
        seen = job;
        if (now - since < PROCESSOR_MS) continue;
        Wire.writeJson(List.of(List.of("stopped", "hang")));
        Runtime.getRuntime().halt(0);
      }
    }
  }
}

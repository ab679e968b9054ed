package escaperoomgrader.run;

import escaperoomgrader.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The process in which student code runs. Its first line holds the code, and each other a job. */
public final class Runner {
  private Runner() {}

  public static void main(String[] args) throws IOException {
    List<List<Object>> setup = Wire.readRows();
    if (setup == null) return;
    Limits limits = new Limits(setup.get(0));
    Map<String, byte[]> own = new HashMap<>();
    Map<String, byte[]> standIns = new HashMap<>();
    for (List<Object> row : setup.subList(1, setup.size())) {
      byte[] code = Base64.getDecoder().decode((String) row.get(2));
      (row.get(0).equals("own") ? own : standIns).put((String) row.get(1), code);
    }
    System.setIn(InputStream.nullInputStream());
    Watchdog watchdog = new Watchdog();
    watchdog.start();
    Wire.writeLine("ready");

    for (List<List<Object>> job = Wire.readRows(); job != null; job = Wire.readRows()) {
      Recorder recorder = new Recorder(limits);
      World world = new World(recorder, limits);
      List<Object> replaced = job.get(0).subList(1, job.get(0).size());
      Interpreter interpreter = new Interpreter(new Mix(own, standIns, replaced), recorder, world);
      Probe.begin(recorder, world, interpreter);
      watchdog.watch(job);
      for (List<Object> instruction : job.subList(1, job.size())) {
        if (!recorder.attempt(interpreter, instruction)) break;
      }
      watchdog.watch(null);
      Wire.writeJson(recorder.events);
    }
  }
}

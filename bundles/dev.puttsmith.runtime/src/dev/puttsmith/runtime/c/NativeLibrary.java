package dev.puttsmith.runtime.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.physics.Point;
import dev.puttsmith.runtime.PlayableCourse;
import dev.puttsmith.runtime.PlayableHole;
import dev.puttsmith.runtime.PlayableRound;
import dev.puttsmith.runtime.Puttsmith;
import dev.puttsmith.runtime.ShotRequest;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.teavm.interop.Address;
import org.teavm.interop.Function;
import org.teavm.interop.Import;

/** The one function that {@code rules.c} calls. Objects stay here, and C holds numbers for them. */
public final class NativeLibrary {
  /** In the order of {@code putt_call} in {@code rules.h}. */
  private enum Call {
    OPEN,
    CLOSE,
    HOLES,
    RUNS,
    HOLE,
    GENERATE,
    INFO,
    DESIGN,
    SHOT,
    GHOST,
    PARTS,
    ROUND,
    PLAY,
    SCORE
  }

  /** The numbers of a request, in the order in which C lays them out. */
  private enum Field {
    ANGLE,
    SPEED,
    POWER,
    TIME,
    HAS_FROM,
    X,
    Y,
    STEP,
    GAP
  }

  private static final Call[] CALLS = Call.values();
  private static final Map<Integer, Object> OPEN = new HashMap<>();
  private static final NativeAnswer ANSWER = new NativeAnswer();
  private static final NativeResultWriter WRITER = new NativeResultWriter(ANSWER);
  private static int lastHandle;

  private NativeLibrary() {}

  abstract static class Entry extends Function {
    abstract boolean call(int call, int handle, Address numbers, Address text, int length);
  }

  /** Hands C the function, and returns. TeaVM would drop one that was only marked as exported. */
  public static void main(String[] arguments) {
    offer(Function.get(Entry.class, NativeLibrary.class, "call"));
  }

  @Import(name = "putt_rules_offer")
  private static native void offer(Entry entry);

  /** False if the answer is the text of an error. */
  static boolean call(int call, int handle, Address numbers, Address text, int length) {
    boolean done = false;
    ANSWER.clear();
    try {
      answer(CALLS[call], handle, numbers, textAt(text, length));
      done = true;
    } catch (RuntimeException failure) {
      ANSWER.clear();
      ANSWER.add(
          failure instanceof IllegalArgumentException && failure.getMessage() != null
              ? failure.getMessage()
              : "The course is damaged");
    }
    ANSWER.send();
    return done;
  }

  private static void answer(Call call, int handle, Address numbers, String text) {
    switch (call) {
      case OPEN -> keep(Puttsmith.open(text));
      case CLOSE -> OPEN.remove(handle);
      case HOLES -> WRITER.names(course(handle).holes());
      case RUNS -> WRITER.names(course(handle).runs());
      case HOLE -> keep(course(handle).hole(text));
      case GENERATE ->
          keep(course(handle).generate(text, (int) get(numbers, 0), (int) get(numbers, 1)));
      case INFO -> WRITER.info(hole(handle).info());
      case DESIGN -> ANSWER.add(hole(handle).design());
      case SHOT -> WRITER.shot(hole(handle).shot(request(numbers, text)));
      case GHOST ->
          WRITER.places(hole(handle).ghost(request(numbers, text), get(numbers, Field.GAP)));
      case PARTS -> WRITER.parts(hole(handle).parts(get(numbers, 0), text));
      case ROUND -> keep(hole(handle).round((int) get(numbers, 0)));
      case PLAY -> WRITER.shot(round(handle).play(request(numbers, text)));
      case SCORE -> WRITER.score(round(handle).score());
    }
  }

  /** A C struct has 0 for what is left out. No shot has a speed of 0, so then its power counts. */
  private static ShotRequest request(Address numbers, String state) {
    double speed = get(numbers, Field.SPEED);
    double power = get(numbers, Field.POWER);
    double step = get(numbers, Field.STEP);
    return new ShotRequest(
        get(numbers, Field.ANGLE),
        speed == 0 ? Optional.empty() : Optional.of(speed),
        speed != 0 && power == 0 ? Optional.empty() : Optional.of(power),
        get(numbers, Field.TIME),
        get(numbers, Field.HAS_FROM) == 0
            ? Optional.empty()
            : Optional.of(new Point(get(numbers, Field.X), get(numbers, Field.Y))),
        state.isEmpty() ? Optional.empty() : Optional.of(state),
        step == 0 ? ShotRequest.USUAL_STEP : step);
  }

  private static void keep(Object opened) {
    do {
      lastHandle = lastHandle % Integer.MAX_VALUE + 1;
    } while (OPEN.containsKey(lastHandle));
    OPEN.put(lastHandle, opened);
    ANSWER.add(lastHandle);
  }

  private static PlayableCourse course(int handle) {
    if (OPEN.get(handle) instanceof PlayableCourse course) {
      return course;
    }
    throw notOpen("course");
  }

  private static PlayableHole hole(int handle) {
    if (OPEN.get(handle) instanceof PlayableHole hole) {
      return hole;
    }
    throw notOpen("hole");
  }

  private static PlayableRound round(int handle) {
    if (OPEN.get(handle) instanceof PlayableRound round) {
      return round;
    }
    throw notOpen("round");
  }

  private static IllegalArgumentException notOpen(String kind) {
    return new IllegalArgumentException("This is not the handle of an open " + kind);
  }

  private static String textAt(Address start, int length) {
    if (length == 0) {
      return "";
    }
    Puttsmith.checkSize(length);
    byte[] bytes = new byte[length];
    for (int i = 0; i < length; i++) {
      bytes[i] = start.add(i).getByte();
    }
    return new String(bytes, UTF_8);
  }

  private static double get(Address numbers, Field field) {
    return get(numbers, field.ordinal());
  }

  private static double get(Address numbers, int index) {
    return numbers.add(index * Double.BYTES).getDouble();
  }
}

package processing.core;

import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keeps each press and release until a frame has seen it. The game looks at the mouse once a frame,
 * and so would miss a click that begins and ends between two frames.
 */
final class SketchMouse extends MouseAdapter {
  static final class State {
    final int x;
    final int y;
    final boolean isPressed;

    State(int x, int y, boolean isPressed) {
      this.x = x;
      this.y = y;
      this.isPressed = isPressed;
    }
  }

  private final Deque<State> waiting = new ArrayDeque<>();
  private State latest = new State(-1, -1, false);
  private boolean endsWithMove = false;

  /** Returns the oldest state that no frame has seen, or else the latest. */
  synchronized State next() {
    return waiting.isEmpty() ? latest : waiting.removeFirst();
  }

  /** Moves in a row are merged, so that the game never lags behind the mouse. */
  @Override
  public synchronized void mouseMoved(MouseEvent event) {
    if (endsWithMove) waiting.pollLast();
    add(event, latest.isPressed);
    endsWithMove = true;
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    mouseMoved(event);
  }

  @Override
  public synchronized void mousePressed(MouseEvent event) {
    if (event.getButton() != MouseEvent.BUTTON1) return;
    // A finger arrives without a move; the game expects a mouse, which has to travel there.
    mouseMoved(event);
    add(event, true);
  }

  @Override
  public synchronized void mouseReleased(MouseEvent event) {
    if (event.getButton() == MouseEvent.BUTTON1) add(event, false);
  }

  private void add(MouseEvent event, boolean isPressed) {
    latest = new State(event.getX(), event.getY(), isPressed);
    waiting.addLast(latest);
    endsWithMove = false;
  }
}

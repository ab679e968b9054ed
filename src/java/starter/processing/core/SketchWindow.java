package processing.core;

import java.awt.Dimension;
import java.awt.Graphics;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.WindowConstants;

/** Shows the latest frame. Closing it ends the program. */
@SuppressWarnings("serial")
final class SketchWindow extends JPanel {
  private volatile List<Consumer<Graphics>> scene = Collections.emptyList();

  void open(String title, Dimension size, SketchMouse mouse) {
    setPreferredSize(size);
    addMouseListener(mouse);
    addMouseMotionListener(mouse);
    JFrame frame = new JFrame(title);
    frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
    frame.setContentPane(this);
    frame.setResizable(false);
    frame.pack();
    frame.setLocationRelativeTo(null);
    frame.setVisible(true);
  }

  void display(List<Consumer<Graphics>> scene) {
    this.scene = scene;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    for (Consumer<Graphics> drawing : scene) drawing.accept(graphics);
    // Without this, Linux holds frames back until the mouse moves.
    getToolkit().sync();
  }
}

package escaperoomgrader.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/**
 * Edits code that compiles so that it is safe to run: it can be stopped and watched, reads only the
 * room, and throws before any statement that uses what the Library refuses.
 */
final class Rewriter extends TreePathScanner<Void, Void> {
  private static final String ROOT = "escaperoomgrader";
  private static final String PROBE = ROOT + ".run.Probe.";
  private static final Map<Library.Use, String> PROBES =
      Map.of(Library.Use.OPENS, "open", Library.Use.LOOKS, "lookFor", Library.Use.SLEEPS, "noTime");

  /** What is refused, but has no statement to throw before. */
  final List<Problem> problems = new ArrayList<>();

  private final Trees trees;
  private final Library library;
  private Edits file;

  Rewriter(JavacTask task) {
    trees = Trees.instance(task);
    library = new Library(task.getElements(), task.getTypes());
  }

  void rewrite(Edits edits) {
    file = edits;
    // A variable or a class of this name would take the probes' calls.
    if (edits.unit.toString().contains(ROOT)) {
      problems.add(new Problem(edits.source.name, 1, "the name " + ROOT + " is the grader's"));
    }
    scan(edits.unit, null);
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null || tree instanceof ImportTree) return null;
    TreePath path = new TreePath(getCurrentPath(), tree);
    StatementTree body = bodyOfLoop(tree);
    if (body != null) file.blockOf(PROBE + "tick();", body);
    if (tree instanceof MethodTree method) watch(method, trees.getElement(path));
    if (tree instanceof CatchTree clause && clause.getParameter().getName().length() > 0) {
      atStartOf(clause.getBlock(), PROBE + "caught(" + clause.getParameter().getName() + ");");
    }
    if (tree instanceof IdentifierTree
        || tree instanceof MemberSelectTree
        || tree instanceof MemberReferenceTree
        || tree instanceof NewClassTree) {
      checkUse(path);
    }
    return super.scan(tree, unused);
  }

  private void watch(MethodTree method, Element declared) {
    BlockTree body = method.getBody();
    if (body == null || declared.getKind() != ElementKind.METHOD || !file.isWritten(body)) return;
    String self = declared.getModifiers().contains(Modifier.STATIC) ? "null" : "this";
    atStartOf(body, PROBE + "enter(\"" + nameOf(declared) + "\", " + self + ");");
  }

  private void checkUse(TreePath path) {
    Element member = trees.getElement(path);
    if (member == null || !(member instanceof ExecutableElement || member.getKind().isField())) return;
    Library.Use use = library.useOf(member);
    if (use == Library.Use.FREE) {
      if (isChanged(path) && library.packageOf(member).equals("processing.core")) {
        refuse(path, "Changing " + nameOf(member) + " is outside the contract.");
      }
      return;
    }
    Tree subject = use == Library.Use.REFUSED ? null : subjectOf(path);
    if (subject != null && file.isWritten(subject)) {
      file.passThrough(PROBE + PROBES.get(use), subject);
    } else {
      refuse(path, nameOf(member) + " is outside the contract: take it out, as it cannot be run.");
    }
  }

  private void refuse(TreePath use, String message) {
    String guard = PROBE + "refuse(\"" + message + "\");";
    for (TreePath path = use; path.getParentPath() != null; path = path.getParentPath()) {
      Tree tree = path.getLeaf();
      Tree parent = path.getParentPath().getLeaf();
      if (!(tree instanceof StatementTree) || !file.isWritten(tree) || mustBeFirst(path)) continue;
      boolean isArrow = parent instanceof CaseTree arm && arm.getBody() == tree;
      if (isArrow || parent instanceof IfTree || bodyOfLoop(parent) == tree) {
        file.blockOf(guard, tree);
        return;
      }
      if (parent instanceof BlockTree || parent instanceof CaseTree) {
        file.insert(file.start(tree), guard);
        return;
      }
    }
    problems.add(new Problem(file.source.name, file.lineOf(use.getLeaf()), message));
  }

  private boolean mustBeFirst(TreePath path) {
    return path.getLeaf() instanceof ExpressionStatementTree statement
        && statement.getExpression() instanceof MethodInvocationTree call
        && trees.getElement(new TreePath(path, call)).getKind() == ElementKind.CONSTRUCTOR;
  }

  private void atStartOf(BlockTree block, String statement) {
    file.insert(file.start(block) + 1, statement);
  }

  /** The first argument, or else the object. Null for a method reference, which shows neither. */
  private static Tree subjectOf(TreePath path) {
    if (path.getLeaf() instanceof NewClassTree creation) return creation.getArguments().get(0);
    if (!(path.getParentPath().getLeaf() instanceof MethodInvocationTree call)) return null;
    if (call.getMethodSelect() != path.getLeaf()) return null;
    List<? extends ExpressionTree> arguments = call.getArguments();
    if (!arguments.isEmpty()) return arguments.get(0);
    return path.getLeaf() instanceof MemberSelectTree select ? select.getExpression() : null;
  }

  private static boolean isChanged(TreePath path) {
    Tree parent = path.getParentPath().getLeaf();
    if (parent instanceof AssignmentTree plain) return plain.getVariable() == path.getLeaf();
    if (parent instanceof CompoundAssignmentTree sum) return sum.getVariable() == path.getLeaf();
    return parent instanceof UnaryTree && parent.getKind().name().endsWith("CREMENT");
  }

  private static StatementTree bodyOfLoop(Tree tree) {
    if (tree instanceof WhileLoopTree loop) return loop.getStatement();
    if (tree instanceof DoWhileLoopTree loop) return loop.getStatement();
    if (tree instanceof ForLoopTree loop) return loop.getStatement();
    return tree instanceof EnhancedForLoopTree loop ? loop.getStatement() : null;
  }

  private static String nameOf(Element member) {
    String owner = member.getEnclosingElement().getSimpleName().toString();
    boolean isConstructor = member.getKind() == ElementKind.CONSTRUCTOR;
    return isConstructor ? "new " + owner : owner + "." + member.getSimpleName();
  }
}

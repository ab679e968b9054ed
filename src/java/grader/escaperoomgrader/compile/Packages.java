package escaperoomgrader.compile;

import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.util.TreeScanner;
import escaperoomgrader.Wire;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Moves all files into one package, so that any class can stand in for any other. */
final class Packages extends TreeScanner<Void, Edits> {
  private final Set<String> packages = new HashSet<>();
  private final Set<String> members = new HashSet<>(Set.of("*"));

  private Packages() {}

  static List<Source> unite(List<Source> sources, Set<String> standIns) throws IOException {
    Javac javac = new Javac(sources, false);
    Packages mover = new Packages();
    mover.members.addAll(standIns);
    for (Edits file : javac.files) {
      PackageTree declared = file.unit.getPackage();
      if (declared != null) mover.packages.add(declared.getPackageName().toString());
      mover.members.add(file.source.name);
    }
    for (Edits file : javac.files) {
      PackageTree declared = file.unit.getPackage();
      if (declared == null) file.insert(0, "package " + Wire.PACKAGE + ";");
      else if (file.isWritten(declared.getPackageName())) {
        file.replace(declared.getPackageName(), Wire.PACKAGE);
      }
      mover.scan(file.unit.getImports(), file);
      mover.scan(file.unit.getTypeDecls(), file);
    }
    return javac.edited();
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree select, Edits file) {
    boolean namesOwnClass =
        members.contains(select.getIdentifier().toString())
            && packages.contains(select.getExpression().toString());
    if (!namesOwnClass) return super.visitMemberSelect(select, file);
    file.replace(select.getExpression(), Wire.PACKAGE);
    return null;
  }
}

package org.hantei.plugin;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Adds a call of {@link Steps#take} to every loop, method and lambda of an exercise, and counts its
 * {@link LibraryCalls}. No line is added, so a stack trace still has the student's line numbers.
 */
final class StepCalls extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private static final String STEP = " " + Steps.class.getName() + ".take(); ";
    /** An interface may declare these besides the method that a lambda implements. */
    private static final Set<String> OBJECT_METHODS = Set.of("equals", "hashCode", "toString");

    private final NavigableMap<Long, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    private final JavacTask task;
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final LibraryCalls library;
    private boolean wholeEngine;

    private StepCalls(JavacTask task, CompilationUnitTree unit) {
        this.task = task;
        this.unit = unit;
        trees = Trees.instance(task);
        library = new LibraryCalls(
                task, (tree, counter) -> surround(tree, " " + LibraryWork.class.getName() + "." + counter + "(", ")"));
    }

    /** The task must have analysed the unit without errors. A whole engine is left as it is, because it is timed. */
    static String insert(String text, JavacTask task, CompilationUnitTree unit) {
        StepCalls calls = new StepCalls(task, unit);
        calls.scan(new TreePath(unit), null);
        StringBuilder counted = new StringBuilder(text);
        calls.insertions.forEach((at, insertion) -> counted.insert(at.intValue(), insertion));
        return calls.wholeEngine ? text : counted.toString();
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ForLoopTree loop) {
            wrap(loop.getStatement(), "", "");
        } else if (tree instanceof EnhancedForLoopTree loop) {
            wrap(loop.getStatement(), "", "");
        } else if (tree instanceof WhileLoopTree loop) {
            wrap(loop.getStatement(), "", "");
        } else if (tree instanceof DoWhileLoopTree loop) {
            wrap(loop.getStatement(), "", "");
        } else if (tree instanceof MethodTree method && method.getReturnType() != null && method.getBody() != null) {
            wrap(method.getBody(), "", "");
        } else if (tree instanceof LambdaExpressionTree lambda) {
            boolean block = lambda.getBody() instanceof BlockTree;
            wrap(lambda.getBody(), block || returnsNothing(lambda) ? "" : "return ", block ? "" : ";");
        } else if (tree instanceof ClassTree type) {
            wholeEngine |= type.getImplementsClause().stream()
                    .anyMatch(name -> name.toString().matches("(org\\.hantei\\.engine\\.)?Engine"));
        } else if (tree != null) {
            library.findAt(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
    }

    private boolean returnsNothing(LambdaExpressionTree lambda) {
        return task.getTypes()
                                .asElement(task.getTypes()
                                        .erasure(trees.getTypeMirror(new TreePath(getCurrentPath(), lambda))))
                        instanceof TypeElement implemented
                && ElementFilter.methodsIn(task.getElements().getAllMembers(implemented)).stream()
                        .filter(method -> method.getModifiers().contains(Modifier.ABSTRACT))
                        .filter(method ->
                                !OBJECT_METHODS.contains(method.getSimpleName().toString()))
                        .anyMatch(method -> method.getReturnType().getKind() == TypeKind.VOID);
    }

    private void wrap(Tree body, String before, String after) {
        surround(body, "{" + STEP + before, after + " }");
    }

    /** Outer trees come first, so an inner one opens later and closes earlier. Generated code has no position. */
    private void surround(Tree body, String before, String after) {
        long start = trees.getSourcePositions().getStartPosition(unit, body);
        long end = trees.getSourcePositions().getEndPosition(unit, body);
        if (start >= 0 && end > start) {
            insertions.merge(start, before, String::concat);
            insertions.merge(end, after, (outer, inner) -> inner + outer);
        }
    }
}

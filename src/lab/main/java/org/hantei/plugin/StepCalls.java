package org.hantei.plugin;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Makes every loop in an exercise end when its thread is interrupted, because Java has no way to stop a thread from
 * outside. No line is added, so a stack trace still has the student's line numbers.
 */
final class StepCalls extends TreeScanner<@Nullable Void, @Nullable Void> {
    private static final String GUARD =
            "{ if (java.lang.Thread.currentThread().isInterrupted()) throw new java.lang.Error(); ";

    private final NavigableMap<Long, String> insertions = new TreeMap<>(Comparator.reverseOrder());
    private final SourcePositions positions;
    private final CompilationUnitTree unit;
    private boolean wholeEngine;

    private StepCalls(SourcePositions positions, CompilationUnitTree unit) {
        this.positions = positions;
        this.unit = unit;
    }

    /** Parses the task's one file. A whole engine is left as it is, because it is there to be timed. */
    static String insert(String text, JavacTask task) throws IOException {
        StepCalls guards = new StepCalls(
                Trees.instance(task).getSourcePositions(),
                task.parse().iterator().next());
        guards.scan(guards.unit, null);
        StringBuilder guarded = new StringBuilder(text);
        guards.insertions.forEach((at, insertion) -> guarded.insert(at.intValue(), insertion));
        return guards.wholeEngine ? text : guarded.toString();
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree instanceof ForLoopTree loop) {
            guard(loop.getStatement());
        } else if (tree instanceof EnhancedForLoopTree loop) {
            guard(loop.getStatement());
        } else if (tree instanceof WhileLoopTree loop) {
            guard(loop.getStatement());
        } else if (tree instanceof DoWhileLoopTree loop) {
            guard(loop.getStatement());
        } else if (tree instanceof ClassTree type) {
            wholeEngine |= type.getImplementsClause().stream()
                    .anyMatch(name -> name.toString().matches("(org\\.hantei\\.engine\\.)?Engine"));
        }
        return super.scan(tree, null);
    }

    /** A loop that does not parse has no end. The compiler is about to say so. */
    private void guard(StatementTree body) {
        long start = positions.getStartPosition(unit, body);
        long end = positions.getEndPosition(unit, body);
        if (start >= 0 && end > start) {
            insertions.merge(start, GUARD, String::concat);
            insertions.merge(end, " }", String::concat);
        }
    }
}

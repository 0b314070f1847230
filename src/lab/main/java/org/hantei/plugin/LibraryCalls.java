package org.hantei.plugin;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/**
 * Finds the calls of the Java library whose work grows with a container, such as {@code contains} on a list. Timing
 * cannot find them: a fast quadratic copy hides behind a grid's cache misses, and those can look quadratic themselves.
 */
final class LibraryCalls {
    private static final Set<String> STREAM_SOURCES =
            Set.of("stream", "parallelStream", "chars", "codePoints", "range", "rangeClosed");
    private static final Set<String> BY_INDEX = Set.of("get", "set", "add", "remove");
    private static final Set<String> SEARCHES =
            Set.of("contains", "containsAll", "indexOf", "lastIndexOf", "remove", "removeAll");

    /** The methods that go through all of the container that they are called on. */
    private static final String WHOLE = "clone|toArray|toCharArray|toLongArray|getBytes|toString|equals|hashCode"
            + "|forEach|sort|reverse|retainAll|removeIf|containsValue|replace|replaceAll|split|matches|concat"
            + "|and|andNot|or|xor|cardinality|shiftLeft|shiftRight|setBit|clearBit";

    /** The methods that are given a container and do not go through it. */
    private static final String CHEAP = "asList|binarySearch|swap|spliterator|(unmodifiable|synchronized|checked).*";

    private final JavacTask task;
    private final Trees trees;
    private final BiConsumer<Tree, String> pass;

    /** {@code pass} gets each expression to count, outer ones first, with its method of {@link LibraryWork}. */
    LibraryCalls(JavacTask task, BiConsumer<Tree, String> pass) {
        this.task = task;
        this.pass = pass;
        trees = Trees.instance(task);
    }

    void findAt(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof NewArrayTree array) {
            array.getDimensions().forEach(length -> pass.accept(length, "upTo"));
        } else if (tree instanceof NewClassTree made
                && trees.getElement(path) instanceof ExecutableElement constructor
                && isInLibrary(constructor)) {
            if (isContainer(owner(constructor).asType()) && isInt(constructor, 0)) {
                pass.accept(made.getArguments().get(0), "upTo");
            }
            countArguments(constructor, made.getArguments());
        } else if (tree instanceof MethodInvocationTree call
                && trees.getElement(path) instanceof ExecutableElement method
                && isInLibrary(method)) {
            String name = method.getSimpleName().toString();
            if (STREAM_SOURCES.contains(name) && is(method.getReturnType(), BaseStream.class)) {
                pass.accept(call, "streamed");
            } else if (!name.matches(CHEAP)) {
                countReceiver(path, call, method);
                countArguments(method, call.getArguments());
            }
        }
    }

    private void countReceiver(TreePath path, MethodInvocationTree call, ExecutableElement method) {
        if (!(call.getMethodSelect() instanceof MemberSelectTree select)
                || method.getModifiers().contains(Modifier.STATIC)
                || select.getExpression().toString().matches("(.*\\.)?super")) {
            return;
        }
        ExpressionTree receiver = select.getExpression();
        TypeMirror type = trees.getTypeMirror(new TreePath(path, receiver));
        String name = method.getSimpleName().toString();
        if (is(type, List.class) && BY_INDEX.contains(name) && isInt(method, 0)) {
            pass.accept(receiver, "indexed");
        } else if (isContainer(type) || is(type, CharSequence.class)) {
            if (name.matches(WHOLE)) {
                pass.accept(receiver, "whole");
            } else if (SEARCHES.contains(name) && !call.getArguments().isEmpty()) {
                pass.accept(receiver, "searched");
            }
        }
    }

    private void countArguments(ExecutableElement method, List<? extends ExpressionTree> arguments) {
        if (method.getSimpleName().contentEquals("arraycopy")) {
            pass.accept(arguments.get(4), "upTo");
            return;
        }
        int fixed = method.getParameters().size() - (method.isVarArgs() ? 1 : 0);
        boolean takesRanges = owner(method).toString().equals("java.util.Arrays");
        for (int index = 0; index < fixed; index++) {
            TypeMirror type = method.getParameters().get(index).asType();
            if (!isContainer(type)) {
                continue;
            }
            if (takesRanges && isInt(method, index + 1) && isInt(method, index + 2)) {
                pass.accept(arguments.get(index + 1), "from");
                pass.accept(arguments.get(index + 2), "upTo");
            } else if (takesRanges && method.getSimpleName().contentEquals("copyOf")) {
                pass.accept(arguments.get(1), "upTo");
            } else {
                pass.accept(arguments.get(index), "whole");
            }
        }
    }

    /** An array's own methods belong to a class with no package. */
    private static boolean isInLibrary(ExecutableElement method) {
        return owner(method).toString().matches("java\\..*|Array");
    }

    private static Element owner(ExecutableElement method) {
        return Objects.requireNonNull(method.getEnclosingElement());
    }

    private static boolean isInt(ExecutableElement method, int parameter) {
        return parameter < method.getParameters().size()
                && method.getParameters().get(parameter).asType().getKind() == TypeKind.INT;
    }

    private boolean isContainer(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY
                || Stream.of(Collection.class, Map.class, BitSet.class, BigInteger.class)
                        .anyMatch(container -> is(type, container));
    }

    private boolean is(TypeMirror type, Class<?> wanted) {
        Types types = task.getTypes();
        return types.isSubtype(
                types.erasure(type),
                types.erasure(
                        task.getElements().getTypeElement(wanted.getName()).asType()));
    }
}

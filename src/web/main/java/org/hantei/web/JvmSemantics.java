package org.hantei.web;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hantei.platform.Platform;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.rendering.Precedence;
import org.teavm.backend.javascript.spi.InjectedBy;
import org.teavm.backend.javascript.spi.Injector;
import org.teavm.backend.javascript.spi.InjectorContext;
import org.teavm.classlib.ServiceLoaderFilter;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ArrayLengthInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Makes the script compute the same bits as the JVM, by changing the code while TeaVM 0.16 compiles it. Left alone, TeaVM
 * keeps floats as doubles, writes {@code a + (b + c)} without its brackets, wraps a cast that should saturate, and has a
 * class library that differs from the JDK's in the {@link JdkMethods}.
 */
public final class JvmSemantics implements ClassHolderTransformer {
    private static final List<String> PACKAGES = List.of("org.hantei.", "org.jbox2d.", "org.dyn4j.");
    private static final MethodReference TO_FLOAT =
            new MethodReference(Arithmetic.class, "toFloat", float.class, float.class);
    private static final MethodReference GROUPED =
            new MethodReference(Arithmetic.class, "grouped", double.class, double.class);
    private static final Map<NumericOperandType, MethodReference> CASTS = Map.of(
            NumericOperandType.INT, new MethodReference(Arithmetic.class, "toInt", double.class, int.class),
            NumericOperandType.LONG, new MethodReference(Arithmetic.class, "toLong", double.class, long.class));

    /** A lesson's mistake may read outside an array on purpose. The engines do not, and are spared the check. */
    private static final String INDEXES_CHECKED = "org.hantei.lesson.";

    private static final MethodReference CHECK_INDEX =
            new MethodReference(Arithmetic.class, "checkIndex", int.class, int.class, void.class);

    /** What the changed code calls. It is not changed itself. */
    static final class Arithmetic {
        private Arithmetic() {}

        @InjectedBy(InPlace.class)
        static native float toFloat(float unrounded);

        @InjectedBy(InPlace.class)
        static native double grouped(double operand);

        static void checkIndex(int index, int length) {
            if (index < 0 || index >= length) {
                throw new ArrayIndexOutOfBoundsException(index);
            }
        }

        static int toInt(double value) {
            return value >= Integer.MAX_VALUE
                    ? Integer.MAX_VALUE
                    : value <= Integer.MIN_VALUE ? Integer.MIN_VALUE : (int) value;
        }

        static long toLong(double value) {
            return Math.abs(value) < 0x1p63
                    ? (long) value
                    : value > 0 ? Long.MAX_VALUE : value < 0 ? Long.MIN_VALUE : 0;
        }
    }

    /** Writes {@link Arithmetic}'s native methods as expressions, with no call. */
    public static final class InPlace implements Injector {
        @Override
        public void generate(InjectorContext context, MethodReference method) {
            if (method.equals(GROUPED)) {
                context.writeExpr(
                        context.getArgument(0), context.getPrecedence().next());
            } else {
                context.getWriter().append("Math.fround(");
                context.writeExpr(context.getArgument(0), Precedence.min());
                context.getWriter().append(")");
            }
        }
    }

    /** Leaves out the JVM's platform, so that the engines run on one thread. */
    public static final class NoThreads implements ServiceLoaderFilter {
        @Override
        public boolean apply(String service, String implementation) {
            return !service.equals(Platform.class.getName());
        }
    }

    private final Map<MethodReference, MethodReference> replacements = new HashMap<>();

    public JvmSemantics() {
        for (Method method : JdkMethods.class.getDeclaredMethods()) {
            JdkMethods.Replaces replaces = method.getAnnotation(JdkMethods.Replaces.class);
            if (replaces != null) {
                Class<?>[] signature = Stream.concat(
                                Stream.of(method.getParameterTypes()), Stream.of(method.getReturnType()))
                        .toArray(Class<?>[]::new);
                for (Class<?> owner : replaces.value()) {
                    // An instance method's replacement takes the instance first.
                    Class<?>[] original = Stream.of(signature)
                            .skip(signature[0] == owner ? 1 : 0)
                            .toArray(Class<?>[]::new);
                    replacements.put(
                            new MethodReference(
                                    owner, replaces.name().isEmpty() ? method.getName() : replaces.name(), original),
                            new MethodReference(JdkMethods.class, method.getName(), signature));
                }
            }
        }
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (PACKAGES.stream().anyMatch(type.getName()::startsWith)
                && !type.getName().equals(Arithmetic.class.getName())) {
            for (MethodHolder method : type.getMethods()) {
                if (method.hasProgram()) {
                    method.getProgram()
                            .getBasicBlocks()
                            .forEach(block -> transform(block, type.getName().startsWith(INDEXES_CHECKED)));
                }
            }
        }
    }

    private void transform(BasicBlock block, boolean checksIndexes) {
        List<Instruction> steps = new ArrayList<>();
        block.forEach(steps::add);
        for (Instruction step : steps) {
            if (step instanceof InvokeInstruction call && replacements.containsKey(call.getMethod())) {
                redirect(call);
            } else if (step instanceof BinaryInstruction operation) {
                transform(operation);
            } else if (step instanceof CastNumberInstruction cast) {
                transform(cast);
            } else if (step instanceof GetElementInstruction read && checksIndexes) {
                checkIndex(read);
            }
        }
    }

    private static void transform(BinaryInstruction step) {
        BinaryOperation operation = step.getOperation();
        if (step.getOperandType() == NumericOperandType.FLOAT
                && !operation.name().startsWith("COMPARE")) {
            round(step, step.getReceiver(), step::setReceiver);
        } else if (step.getOperandType() == NumericOperandType.DOUBLE
                && (operation == BinaryOperation.ADD || operation == BinaryOperation.MULTIPLY)) {
            Variable grouped = step.getProgram().createVariable();
            step.insertPrevious(call(GROUPED, grouped, step.getSecondOperand()));
            step.setSecondOperand(grouped);
        }
    }

    private static void transform(CastNumberInstruction cast) {
        MethodReference saturating = CASTS.get(cast.getTargetType());
        if (cast.getTargetType() == NumericOperandType.FLOAT) {
            round(cast, cast.getReceiver(), cast::setReceiver);
        } else if (cast.getSourceType() == NumericOperandType.DOUBLE && saturating != null) {
            cast.replace(call(saturating, cast.getReceiver(), cast.getValue()));
        }
    }

    private static void checkIndex(GetElementInstruction read) {
        ArrayLengthInstruction length = new ArrayLengthInstruction();
        length.setArray(read.getArray());
        length.setReceiver(read.getProgram().createVariable());
        read.insertPrevious(length);
        read.insertPrevious(call(CHECK_INDEX, null, read.getIndex(), length.getReceiver()));
    }

    private void redirect(InvokeInstruction call) {
        List<Variable> arguments = new ArrayList<>(call.getArguments());
        if (call.getInstance() != null) {
            arguments.add(0, call.getInstance());
        }
        call.setInstance(null);
        call.setType(InvocationType.SPECIAL);
        call.setMethod(replacements.get(call.getMethod()));
        call.setArguments(arguments.toArray(Variable[]::new));
    }

    private static void round(Instruction step, Variable result, Consumer<Variable> setResult) {
        Variable unrounded = step.getProgram().createVariable();
        setResult.accept(unrounded);
        step.insertNext(call(TO_FLOAT, result, unrounded));
    }

    private static Instruction call(MethodReference method, @Nullable Variable result, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments);
        call.setReceiver(result);
        return call;
    }
}

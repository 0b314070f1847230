package org.hantei.web;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hantei.lesson.question.Question;
import org.hantei.scene.StandardBuild;
import org.hantei.scene.crowd.Rooms;
import org.hantei.scene.crowd.Scatter;
import org.hantei.sim.SharedSetup;
import org.hantei.text.Unpacker;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.StringChooseEmitter;
import org.teavm.model.emit.ValueEmitter;

/**
 * Generates {@link Packed#create} while TeaVM compiles. Every class that a page's data can hold gets a constructor that
 * sets each of its fields from an array, so no list of fields is kept by hand.
 */
public final class PackedTypes implements ClassHolderTransformer {
    /** The rest are found through their fields. The placements are named because their interface is not sealed. */
    private static final List<Class<?>> ROOTS =
            List.of(SharedSetup.class, Question.class, Scatter.class, Rooms.class, StandardBuild.class);

    private static final Map<Class<?>, Class<?>> BOXES = Map.of(
            double.class, Double.class, int.class, Integer.class, long.class, Long.class, boolean.class, Boolean.class);

    private final Map<Class<?>, List<Field>> fieldsByType = new LinkedHashMap<>();

    public PackedTypes() {
        ROOTS.forEach(this::collect);
    }

    private void collect(Type found) {
        if (found instanceof ParameterizedType generic) {
            Stream.of(generic.getActualTypeArguments()).forEach(this::collect);
        } else if (found instanceof Class<?> type && type.isInterface() && type.isSealed()) {
            Stream.of(type.getPermittedSubclasses()).forEach(this::collect);
        } else if (found instanceof Class<?> type
                && type.getName().startsWith("org.hantei.")
                && !type.isInterface()
                && !fieldsByType.containsKey(type)) {
            List<Field> fields = Stream.of(type.getDeclaredFields())
                    .filter(field -> !type.isEnum() && !Modifier.isStatic(field.getModifiers()))
                    .sorted(Comparator.comparing(Field::getName))
                    .toList();
            fieldsByType.put(type, fields);
            fields.forEach(field -> collect(field.getGenericType()));
        }
    }

    @Override
    public void transformClass(ClassHolder holder, ClassHolderTransformerContext context) {
        if (holder.getName().equals(Packed.class.getName())) {
            writeCreate(
                    holder.getMethod(new MethodDescriptor("create", String.class, Object[].class, Object.class)),
                    context.getHierarchy());
        }
        fieldsByType.forEach((type, fields) -> {
            if (!type.isEnum() && holder.getName().equals(type.getName())) {
                holder.addMethod(constructor(type, fields, context.getHierarchy()));
            }
        });
    }

    private static MethodHolder constructor(Class<?> type, List<Field> fields, ClassHierarchy hierarchy) {
        MethodHolder constructor = new MethodHolder(new MethodDescriptor("<init>", Object[].class, void.class));
        constructor.setLevel(AccessLevel.PUBLIC);
        ProgramEmitter code = ProgramEmitter.create(constructor, hierarchy);
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            code.var(0, type)
                    .setField(
                            field.getName(),
                            as(field.getType(), code.var(1, Object[].class).getElement(index)));
        }
        code.exit();
        return constructor;
    }

    private static ValueEmitter as(Class<?> type, ValueEmitter value) {
        return type.isPrimitive()
                ? value.cast(BOXES.get(type)).invokeVirtual(type.getName() + "Value", type)
                : value.cast(type);
    }

    private void writeCreate(MethodHolder create, ClassHierarchy hierarchy) {
        create.getModifiers().remove(ElementModifier.NATIVE);
        ProgramEmitter code = ProgramEmitter.create(create, hierarchy);
        ValueEmitter signature = code.var(1, String.class);
        ValueEmitter values = code.var(2, Object[].class);
        StringChooseEmitter choice = code.stringChoice(signature);
        fieldsByType.forEach((type, fields) -> choice.option(
                Unpacker.signature(
                        type.getName(), fields.stream().map(Field::getName).toList()),
                () -> (type.isEnum()
                                ? code.invoke(type.getName(), "values", ValueType.parse(type.arrayType()))
                                        .getElement(as(int.class, values.getElement(0)))
                                : code.construct(type, values))
                        .returnValue()));
        choice.otherwise(
                () -> code.construct(IllegalStateException.class, signature).raise());
        code.constantNull(Object.class).returnValue();
    }
}

package org.hantei.release;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program can do with the classes that docs/supported.md names, one thing on a line. */
final class JavaSurface {
    /** Starts the one kind of line that binds a program's own subclasses, so that a type may not gain one. */
    static final String MUST_IMPLEMENT = "must-implement ";

    private static final Pattern ROW = Pattern.compile("(?m)^\\| `(org\\.hantei[\\w.]*)` \\|(.*)");
    private static final Pattern NAME = Pattern.compile("`([A-Z]\\w*)`");

    private JavaSurface() {}

    static Stream<String> lines() throws IOException {
        return ROW.matcher(Files.readString(Path.of("docs/supported.md")))
                .results()
                .flatMap(row -> NAME.matcher(row.group(2)).results().map(name -> row.group(1) + "." + name.group(1)))
                .flatMap(name -> of(named(name)))
                .map(line -> line.replaceAll("java\\.(lang|util)\\.|org\\.hantei\\.", ""));
    }

    static Stream<String> of(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers()) && !Modifier.isProtected(type.getModifiers())) {
            return Stream.empty();
        }
        String name = type.getName();
        boolean open = !Modifier.isFinal(type.getModifiers())
                && !type.isSealed()
                && (type.isInterface()
                        || Stream.of(type.getDeclaredConstructors()).anyMatch(JavaSurface::isVisible));
        List<String> lines = new ArrayList<>(List.of((type.isInterface() ? "interface " : "class ") + name));
        if (open) {
            lines.add("extend " + name);
        }
        lineage(type)
                .skip(1)
                .filter(parent -> Modifier.isPublic(parent.getModifiers())
                        && !parent.getName().contains(".constant.")
                        && parent != Object.class)
                .forEach(parent -> lines.add("is " + name + " " + parent.getName()));
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            lines.addAll(uses(constructor, "new " + name + parameters(constructor)));
        }
        Set<String> overridden = new HashSet<>();
        lineage(type).filter(owner -> owner.getName().startsWith("org.hantei")).forEach(owner -> {
            Stream.of(owner.getDeclaredFields())
                    .forEach(field -> lines.addAll(uses(field, "field " + name + "." + describe(field))));
            Stream.of(owner.getDeclaredMethods())
                    .filter(method -> overridden.add(method.getName() + parameters(method) + method.getReturnType()))
                    .forEach(method -> lines.addAll(of(name, method, open)));
        });
        return Stream.concat(
                lines.stream(), Stream.of(type.getDeclaredClasses()).flatMap(JavaSurface::of));
    }

    private static List<String> of(String type, Method method, boolean open) {
        int modifiers = method.getModifiers();
        String signature = type + "." + method.getName() + parameters(method);
        List<String> lines = new ArrayList<>(uses(
                method,
                (Modifier.isStatic(modifiers) ? "call-static " : "call ") + signature + " "
                        + method.getGenericReturnType().getTypeName()));
        if (open && isVisible(method) && !Modifier.isFinal(modifiers) && !Modifier.isStatic(modifiers)) {
            lines.add("override " + signature + (Modifier.isPublic(modifiers) ? "" : " protected"));
        }
        if (open && Modifier.isAbstract(modifiers)) {
            lines.add(MUST_IMPLEMENT + signature);
        }
        return lines;
    }

    private static List<String> uses(Member member, String line) {
        return isVisible(member)
                ? List.of(line + (Modifier.isPublic(member.getModifiers()) ? "" : " protected"))
                : List.of();
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic()
                && (Modifier.isPublic(member.getModifiers()) || Modifier.isProtected(member.getModifiers()));
    }

    private static String describe(Field field) {
        return field.getName() + " " + field.getGenericType().getTypeName()
                + (Modifier.isStatic(field.getModifiers()) ? " static" : "");
    }

    private static String parameters(Executable code) {
        return Stream.of(code.getGenericParameterTypes())
                        .map(Type::getTypeName)
                        .collect(Collectors.joining(", ", "(", code.isVarArgs() ? "...)" : ")"))
                + Stream.of(code.getExceptionTypes())
                        .map(thrown -> " throws " + thrown.getName())
                        .collect(Collectors.joining());
    }

    /** The type and everything above it, nearest first. */
    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.<Class<?>>concat(
                        Stream.of(type),
                        Stream.concat(Stream.ofNullable(type.getSuperclass()), Stream.of(type.getInterfaces()))
                                .flatMap(JavaSurface::lineage))
                .distinct();
    }

    private static Class<?> named(String name) {
        try {
            return Class.forName(name);
        } catch (ClassNotFoundException missing) {
            throw new AssertionError("docs/supported.md names " + name + ", which does not exist", missing);
        }
    }
}

package org.hantei.plugin;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.hantei.engine.BadInputException;
import org.hantei.io.TextFiles;
import org.hantei.text.Text;

/** One Java file, compiled in memory against Hantei's classes. */
public final class SourceFile {
    /** How a stack trace tells the file's frames from ours. */
    public static final String LOADER_NAME = "plug-in source";

    private static final int MOST_MEBIBYTES = 1;

    private final Path path;
    private final JavaCompiler compiler;
    private final Map<String, ByteArrayOutputStream> classFiles = new TreeMap<>();

    private SourceFile(Path path, JavaCompiler compiler) {
        this.path = path;
        this.compiler = compiler;
    }

    /** Every class in the file, not yet initialised. The first error is refused with its line. */
    static List<Class<?>> compile(Path path) {
        String text = TextFiles.read(path, MOST_MEBIBYTES);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new BadInputException(path + ": this Java has no compiler; run Hantei on a JDK");
        }
        try {
            return new SourceFile(path, compiler).compile(text);
        } catch (IOException | ClassNotFoundException failure) {
            throw new BadInputException(path + ": it could not be compiled (" + failure + "); try again");
        }
    }

    private List<Class<?>> compile(String text) throws IOException, ClassNotFoundException {
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        try (JavaFileManager files = inMemory()) {
            // It is checked as it was written, so that every message is about the student's own text.
            JavacTask asWritten = task(text, files, found);
            CompilationUnitTree unit = asWritten.parse().iterator().next();
            asWritten.analyze();
            refuseErrors(found);
            task(StepCalls.insert(text, asWritten, unit), files, found).call();
            refuseErrors(found);
        }
        Loader loader = new Loader();
        List<Class<?>> classes = new ArrayList<>();
        for (String name : classFiles.keySet()) {
            classes.add(loader.loadClass(name));
        }
        return classes;
    }

    private JavacTask task(String text, JavaFileManager files, DiagnosticCollector<JavaFileObject> found) {
        JavaFileObject source = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return text;
            }

            /** A copy saved under another name still loads. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind wanted) {
                return !simpleName.endsWith("-info");
            }
        };
        String classPath = Path.of(URI.create(SourceFile.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                + File.pathSeparator
                + System.getProperty("java.class.path");
        return (JavacTask) compiler.getTask(
                Writer.nullWriter(),
                files,
                found,
                List.of("-proc:none", "-g", "-sourcepath", "", "-classpath", classPath),
                null,
                List.of(source));
    }

    private JavaFileManager inMemory() {
        return new ForwardingJavaFileManager<JavaFileManager>(
                compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(path.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classFiles.computeIfAbsent(className, name -> new ByteArrayOutputStream());
                    }
                };
            }
        };
    }

    private void refuseErrors(DiagnosticCollector<JavaFileObject> found) {
        List<Diagnostic<? extends JavaFileObject>> errors = found.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        if (!errors.isEmpty()) {
            String message = errors.get(0).getMessage(Locale.ROOT).strip().replaceAll("\\s*\\R\\s*", ", ");
            throw new BadInputException(path + ":" + errors.get(0).getLineNumber() + ": "
                    + Text.printable(message.replaceAll(" +", " ")) + "; mend that line"
                    + (errors.size() > 1 ? ", which has the first of " + errors.size() + " errors" : ""));
        }
    }

    /** A loader for each compilation, so that a new version of a class can stand beside the old. */
    private final class Loader extends ClassLoader {
        Loader() {
            super(LOADER_NAME, SourceFile.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            ByteArrayOutputStream bytes = classFiles.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes.toByteArray(), 0, bytes.size());
        }
    }
}

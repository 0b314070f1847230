package org.hantei;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules that Maven's modules cannot enforce by themselves. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .importPackages("org.hantei")
            .that(declaredIn("src/physics", "src/core", "src/lab", "benchmarks", "src/app"));

    private static DescribedPredicate<JavaClass> declaredIn(String... modules) {
        return DescribedPredicate.describe("in " + String.join(", ", modules), type -> {
            String file = type.getName().replaceFirst("\\$.*", "").replace('.', '/') + ".java";
            return Stream.of(modules).anyMatch(module -> Files.exists(Path.of(module, "main/java", file)));
        });
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("org.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void physicsAndCoreUseNoFilesReflectionOrScreen() {
        noClasses()
                .that(declaredIn("src/physics", "src/core"))
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.nio.file..", "java.lang.reflect..", "java.awt..", "javax..", "javafx..")
                        .or(belongToAnyOf(File.class, ProcessBuilder.class))
                        // A message may name a file.
                        .and(DescribedPredicate.not(belongToAnyOf(Path.class))))
                .check(MAIN);
    }

    @Test
    void physicsAndCoreUseThreadsOnlyBehindThePlatformInterface() {
        Set<String> jvmOnly = Set.of("java.lang.Thread", "java.lang.Runtime");
        noClasses()
                .that(declaredIn("src/physics", "src/core"))
                .and()
                .haveNameNotMatching("org\\.hantei\\.platform\\.(JvmPlatform|WorkerPool).*")
                .should()
                .dependOnClassesThat(DescribedPredicate.describe(
                        "belong to threads",
                        type -> jvmOnly.contains(type.getName())
                                || type.getName().startsWith("java.util.concurrent.locks")
                                || type.getName().startsWith("java.util.concurrent.Executor")))
                .check(MAIN);
    }
}

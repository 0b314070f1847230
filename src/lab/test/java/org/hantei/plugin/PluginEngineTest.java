package org.hantei.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Stream;
import org.hantei.engine.Engine;
import org.junit.jupiter.api.Test;

class PluginEngineTest {
    @Test
    void passesOnEveryMethodOfAnEngine() {
        assertThat(Stream.of(PluginEngine.class.getMethods())
                        .filter(method ->
                                method.getDeclaringClass() == Engine.class && !Modifier.isStatic(method.getModifiers()))
                        .map(Method::getName))
                .isEmpty();
    }
}

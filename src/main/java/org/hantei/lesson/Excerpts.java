package org.hantei.lesson;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hantei.scene.TextFiles;

/** Cuts a method out of the source that the build packs beside the classes, so that what a lesson shows is what runs. */
final class Excerpts {
    private Excerpts() {}

    /** Takes {@code Class.method}, with a folder in front for a class outside this package. */
    static String of(String reference) {
        int dot = reference.lastIndexOf('.');
        String file = (reference.contains("/") ? "" : "lesson/") + reference.substring(0, dot);
        String source = TextFiles.resource(Excerpts.class, "/lesson-source/org/hantei/" + file + ".java")
                .replace("\r", "");
        Matcher method = Pattern.compile("(?ms)^    (?:(?:public|protected|private|static) )*([\\w<>\\[\\]]+ "
                        + reference.substring(dot + 1) + "\\(.*?^    })")
                .matcher(source);
        if (!method.find()) {
            throw new IllegalStateException("there is no method " + reference);
        }
        return ("    " + method.group(1)).stripIndent();
    }
}

package org.hantei.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers why a write failed. {@code System.out} and {@code PrintWriter} both hide that. */
final class StandardOutput extends OutputStream {
    private final OutputStream out = new FileOutputStream(FileDescriptor.out);
    private @Nullable String failure;

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            out.write(bytes, offset, length);
        } catch (IOException refused) {
            failure = String.valueOf(refused.getMessage());
        }
    }

    /** A reader that has seen enough, such as {@code head}, is no failure. */
    public Optional<String> failure() {
        return Optional.ofNullable(failure)
                .filter(cause -> !cause.toLowerCase(Locale.ROOT).contains("pipe"));
    }
}

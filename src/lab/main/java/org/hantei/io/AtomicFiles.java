package org.hantei.io;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import org.hantei.engine.BadInputException;

/**
 * Writes a file whole or not at all, so that a crash or a full disk leaves the old one. A symbolic link stays a link,
 * and a file keeps its mode. A file that the user names goes through {@link Outputs}.
 */
public final class AtomicFiles {
    private static final int MOST_LINKS = 40;
    private static final Object WRITING = new Object();

    private static boolean watchingForExit;
    private static boolean exiting;

    /** Something to do once the new contents are safely on disk, and before they take the old ones' place. */
    interface BeforeReplacing {
        void run(Path old) throws IOException;
    }

    private AtomicFiles() {}

    public static void write(Path file, String text) {
        write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static void write(Path file, byte[] bytes) {
        write(file, bytes, old -> {});
    }

    static void write(Path file, byte[] bytes, BeforeReplacing beforeReplacing) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or a pipe must be written to, and not replaced.
                Files.write(file, bytes);
                return;
            }
            synchronized (WRITING) {
                holdUpExit();
                replace(behindLinks(file), bytes, beforeReplacing);
            }
        } catch (IOException failure) {
            throw cannotWrite(file, failure);
        }
    }

    private static void replace(Path file, byte[] bytes, BeforeReplacing beforeReplacing) throws IOException {
        Path draft = file.resolveSibling(".hantei-" + ProcessHandle.current().pid() + ".tmp");
        try {
            Files.write(draft, bytes);
            if (Files.exists(file)) {
                PosixFileAttributeView modes = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
                if (modes != null) {
                    modes.setPermissions(Files.getPosixFilePermissions(file));
                }
                beforeReplacing.run(file);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Unlike {@link Path#toRealPath}, this follows a link whose target does not exist yet. */
    private static Path behindLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new IOException("its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Ctrl-C lets a write in progress finish, and starts no other, so no draft is left behind. */
    private static void holdUpExit() throws IOException {
        if (!watchingForExit) {
            watchingForExit = true;
            try {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                    synchronized (WRITING) {
                        exiting = true;
                    }
                }));
            } catch (IllegalStateException alreadyExiting) {
                exiting = true;
            }
        }
        if (exiting) {
            throw new IOException("Hantei was stopped");
        }
    }

    public static void refuseToReplace(Path file) {
        if (Files.exists(file)) {
            throw new BadInputException(file, "this file would be replaced; choose another place, or add --overwrite");
        }
    }

    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw cannotWrite(folder, failure);
        }
    }

    public static BadInputException cannotWrite(Path file, IOException failure) {
        String cause = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            cause = "its folder does not exist";
        } else if (failure instanceof AccessDeniedException) {
            cause = "permission is denied";
        } else if (failure instanceof FileAlreadyExistsException) {
            cause = "a file is in the way";
        } else if (failure instanceof FileSystemException detailed && detailed.getReason() != null) {
            cause = detailed.getReason();
        }
        return new BadInputException(file, "cannot be written (" + cause + "); choose another place");
    }
}

package example.box2d;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import org.hantei.geometry.Vec;

/** Fills in one of Box2D's structs by the offsets of its fields, which are the same on every 64-bit platform. */
final class Struct {
    private final Memory memory;

    Struct(int bytes) {
        memory = new Memory(bytes);
        memory.clear();
    }

    /** A copy of what the library returned. */
    Struct(Box2d.Large value) {
        memory = new Memory((long) Long.BYTES * value.words.length);
        reset(value);
    }

    Struct reset(Box2d.Large value) {
        memory.write(0, value.words, 0, value.words.length);
        return this;
    }

    Pointer pointer() {
        return memory;
    }

    Struct flag(int offset, boolean value) {
        memory.setByte(offset, Box2d.bool(value));
        return this;
    }

    Struct int32(int offset, int value) {
        memory.setInt(offset, value);
        return this;
    }

    Struct int64(int offset, long value) {
        memory.setLong(offset, value);
        return this;
    }

    Struct real(int offset, double value) {
        memory.setFloat(offset, (float) value);
        return this;
    }

    Struct vector(int offset, Vec value) {
        return real(offset, value.x()).real(offset + Float.BYTES, value.y());
    }

    /** The caller keeps {@code target} reachable until the library has read it. */
    Struct address(int offset, Struct target) {
        memory.setPointer(offset, target.memory);
        return this;
    }
}

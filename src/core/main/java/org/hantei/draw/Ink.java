package org.hantei.draw;

/** The colours of a picture, light or dark. */
public record Ink(
        int paper, int grid, int wall, int body, int text, int muted, int accent, int good, int warm, int bad) {
    public static final Ink LIGHT = new Ink(
            0xfffafbfc,
            0xffe6e9ee,
            0xff46505f,
            0xff9db1c9,
            0xff1f2430,
            0xff667080,
            0xff0072b2,
            0xff00875f,
            0xfff0a92e,
            0xffd6381f);
    public static final Ink DARK = new Ink(
            0xff11161e,
            0xff1e2631,
            0xff566274,
            0xff7590b3,
            0xffe6eaf0,
            0xff95a0b0,
            0xff56b4e9,
            0xff2fc497,
            0xffe8ab3d,
            0xffff5a3c);

    /** From {@code #rrggbb}. */
    public static int of(String hex) {
        return 0xff000000 | Integer.parseInt(hex.substring(1), 16);
    }

    public static int faded(int colour, double opacity) {
        return (int) Math.round(255 * opacity) << 24 | (colour & 0xffffff);
    }

    public static int mixed(int from, int to, double part) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            mixed |= (int) Math.round(((from >>> shift) & 0xff) * (1 - part) + ((to >>> shift) & 0xff) * part) << shift;
        }
        return mixed;
    }
}

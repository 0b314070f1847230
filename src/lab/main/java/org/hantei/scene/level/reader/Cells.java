package org.hantei.scene.level.reader;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What the text of one cell means. */
final class Cells {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d{1,10}([.,]\\d{0,20})?([eE][+-]?\\d{1,2})?");
    private static final Pattern WORD = Pattern.compile("(?!(?i:nan|inf|infinity)$)\\p{L}[\\p{L}\\p{N}_-]{1,23}");

    private Cells() {}

    /** One spelling for each number: a spreadsheet may write 1 as 1.00, and NumPy as 1.0e+00. */
    static String plain(String cell) {
        String text = cell.replace('\u00A0', ' ').strip();
        String signed = Normalizer.normalize(text, Normalizer.Form.NFKC).replace('\u2212', '-');
        return isNumber(signed)
                ? new BigDecimal(signed.replace(',', '.')).stripTrailingZeros().toPlainString()
                : text;
    }

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    static boolean isCharacter(String cell) {
        return cell.codePointCount(0, cell.length()) == 1 && !Character.isISOControl(cell.charAt(0));
    }

    /** Nothing, a whole number, one character or one word. */
    static boolean isValid(String cell) {
        return cell.isEmpty()
                || isCharacter(cell)
                || (isNumber(cell) && !cell.contains("."))
                || WORD.matcher(cell).matches();
    }
}

package org.hantei.referee;

import java.util.Map;
import org.hantei.text.Text;

/** A check for someone who has never seen a scene file, and so does not know the measures by their keys. */
public final class CheckText {
    private static final Map<String, String> BY_KEY = Map.of(
            "overlapP99",
            "the overlap of 99% of bodies",
            "overlapMax",
            "the deepest overlap",
            "overlapFinal",
            "the overlap at the end",
            "wallOverlapMax",
            "the deepest overlap with a wall",
            "jointErrorMax",
            "the widest gap in a joint",
            "peakSpeed",
            "the top speed",
            "escapes",
            "the number of escapes",
            "energyGain",
            "the energy gained per unit of mass",
            "momentumError",
            "the change in the velocity of the centre of mass",
            "unreportedPushes",
            "the number of pushes with no contact");

    private CheckText() {}

    public static String of(Check check) {
        String subject = BY_KEY.getOrDefault(check.subject(), check.subject());
        return Text.printable(new Check(subject, check.measured(), check.expected(), check.passed()).inWords());
    }
}

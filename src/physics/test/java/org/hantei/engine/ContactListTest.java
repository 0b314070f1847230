package org.hantei.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContactListTest {
    @ParameterizedTest
    @CsvSource({"2, 5", "30, 900", "5000, 3000", "5000, 100", "4000001, 2000"})
    void sortsAndMergesAsAMapWould(int ids, int contacts) {
        Random random = new Random(ids);
        ContactList list = new ContactList();
        for (int round = 0; round < 2; round++) {
            Map<Long, Double> impulses = new TreeMap<>();
            list.clear(true);
            for (int i = 0; i < contacts; i++) {
                int a = random.nextInt(ids);
                int b = (a + 1 + random.nextInt(ids - 1)) % ids;
                list.add(a, b, Math.signum(b - a), 0, Math.min(a, b), 0, i);
                impulses.merge((long) Math.min(a, b) << 32 | Math.max(a, b), (double) i, Double::sum);
            }
            list.sortAndMerge();
            assertThat(IntStream.range(0, list.size())
                            .mapToObj(i -> Map.entry(list.pair(i), list.impulse(i)))
                            .toList())
                    .isEqualTo(impulses.entrySet().stream().toList());
            assertThat(IntStream.range(0, list.size()))
                    .allMatch(i -> list.normalX(i) == 1 && list.pointX(i) == list.first(i));
        }
    }

    @Test
    void aRepeatedPairKeepsTheStrongestNormal() {
        ContactList list = new ContactList();
        list.clear(true);
        list.add(1, 2, 0, 0, 0, 0, 9);
        list.add(1, 2, 1, 0, 0, 0, 1);
        list.add(2, 1, 0, 1, 0, 0, 3);
        list.add(1, 2, -1, 0, 0, 0, 2);
        list.sortAndMerge();
        assertThat(new double[] {list.size(), list.normalY(0), list.impulse(0)}).containsExactly(1, -1, 15);
    }

    @Test
    void detailsThatWereNotAskedForAreRefused() {
        ContactList list = new ContactList();
        list.add(0, 1);
        assertThatThrownBy(() -> list.impulse(0)).hasMessageContaining("enableContactDetails");
    }
}

package org.hantei.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.hantei.engine.Entrant;
import org.hantei.engine.FaultyEngine;
import org.hantei.engine.OnEveryEngine;
import org.hantei.experiment.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The one contract suite, over every engine and preset. It holds the closed-form checks too. */
class ContractTest {
    @OnEveryEngine
    void keepsEveryClauseThatItClaims(String engine) {
        List<ContractCheck> checks = check(Entrant.parse(engine));
        assertThat(checks).filteredOn(check -> check.verdict() == Verdict.FAIL).isEmpty();
        // Only aabb may pass any by.
        assertThat(checks.stream().anyMatch(check -> check.verdict() == Verdict.UNSUPPORTED))
                .isEqualTo(engine.equals("aabb"));
    }

    @OnEveryEngine
    void answersQueriesInOtherFields(String engine) {
        assertThat(QueryClauses.all(2).stream()
                        .map(clause -> ContractCheck.here(clause, Entrant.parse(engine)))
                        .filter(check -> check.verdict() == Verdict.FAIL))
                .isEmpty();
    }

    @Test
    void aBreachSaysWhatWasMeasuredAndWhatToDo() {
        ContractCheck fall = ContractCheck.here(Contract.named("free fall"), FaultyEngine.with("upside_down"));
        assertThat(fall.verdict()).isEqualTo(Verdict.FAIL);
        assertThat(fall.problem()).contains("is -900.000", "of 900.000", "y down");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nan", "throw"})
    void anEngineThatBreaksDownPassesNothingThatStepsIt(String fault) {
        assertThat(check(FaultyEngine.with(fault)))
                .filteredOn(check -> check.verdict() == Verdict.FAIL)
                .hasSizeGreaterThan(8);
    }

    private static List<ContractCheck> check(Entrant entrant) {
        return Contract.CLAUSES.stream()
                .map(clause -> ContractCheck.here(clause, entrant))
                .toList();
    }
}

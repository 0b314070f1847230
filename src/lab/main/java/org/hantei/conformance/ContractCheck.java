package org.hantei.conformance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.hantei.engine.Entrant;
import org.hantei.engine.Feature;
import org.hantei.experiment.Verdict;
import org.hantei.plugin.EngineRegistry;
import org.hantei.plugin.Request;
import org.hantei.plugin.Sandbox;
import org.hantei.referee.Runner;
import org.jspecify.annotations.Nullable;

/**
 * How one engine did on one clause of the contract.
 *
 * @param problem what went wrong, or why the clause does not apply
 */
public record ContractCheck(
        String clause, Verdict verdict, @Nullable String problem) {
    /** Runs every clause in a child JVM, so that a hang or a native crash costs one. */
    public static List<ContractCheck> run(Entrant entrant, Duration limit) {
        try (Sandbox sandbox = new Sandbox(entrant.engine(), limit)) {
            List<ContractCheck> checks = new ArrayList<>();
            for (Clause clause : Contract.CLAUSES) {
                ContractCheck check = sandbox.ask(new ClauseRequest(clause.name(), entrant.label()));
                checks.add(check);
                if (clause.equals(Contract.STARTS) && check.verdict() == Verdict.FAIL) {
                    break;
                }
            }
            return checks;
        }
    }

    record ClauseRequest(String clause, String engine) implements Request<ContractCheck> {
        @Override
        public ContractCheck answer(EngineRegistry engines) {
            return here(Contract.named(clause), engines.entrant(engine));
        }

        @Override
        public Class<ContractCheck> answerType() {
            return ContractCheck.class;
        }

        @Override
        public ContractCheck failure(String problem) {
            return new ContractCheck(clause, Verdict.FAIL, problem);
        }
    }

    static ContractCheck here(Clause clause, Entrant entrant) {
        String lacking = clause.lackedBy(entrant).map(Feature::label).collect(Collectors.joining(", "));
        if (!lacking.isEmpty()) {
            return new ContractCheck(clause.name(), Verdict.UNSUPPORTED, "It does not claim " + lacking + ".");
        }
        try (Probe probe = new Probe(entrant, clause.gravity(), clause.bodies())) {
            clause.script().accept(probe);
            return new ContractCheck(clause.name(), Verdict.PASS, null);
        } catch (Probe.Breach breach) {
            return new ContractCheck(
                    clause.name(), Verdict.FAIL, "Measured: " + breach.getMessage() + ". " + clause.advice());
        } catch (RuntimeException | AssertionError | LinkageError failure) {
            return new ContractCheck(clause.name(), Verdict.FAIL, "It threw: " + Runner.describe(failure) + ".");
        }
    }
}

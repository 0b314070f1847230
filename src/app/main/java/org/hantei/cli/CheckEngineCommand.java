package org.hantei.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hantei.conformance.ContractCheck;
import org.hantei.engine.Entrant;
import org.hantei.experiment.Verdict;
import org.hantei.report.Catalogue;
import org.hantei.text.Text;
import org.hantei.trial.Trials;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check-engine",
        description = "Check that an engine keeps the contract, and explain each failure.",
        footer = {
            "%nExamples:",
            "  hantei check-engine --plugin my-engine.jar",
            "  hantei check-engine dyn4j:preset=fast"
        })
final class CheckEngineCommand extends Subcommand {
    @Parameters(
            paramLabel = "ENGINE",
            description = "Default: the plug-ins' engines, or with no plug-in, aabb, jbox2d and dyn4j.")
    private List<String> named = new ArrayList<>();

    @Mixin
    private EngineOption engines;

    @Override
    public int run() {
        List<Entrant> entrants = Stream.concat(named.stream().map(registry()::entrant), engines.chosen().stream())
                .toList();
        if (entrants.isEmpty()) {
            entrants = registry().plugins().isEmpty()
                    ? engines.entrants()
                    : registry().fromPlugins().stream().map(Entrant::of).toList();
        }
        boolean kept = !entrants.isEmpty();
        for (Entrant entrant : entrants) {
            Optional<String> unavailable = entrant.engine().unavailableBecause();
            List<ContractCheck> checks =
                    unavailable.isPresent() ? List.of() : ContractCheck.run(entrant, Trials.USUAL_LIMIT);
            print(unavailable
                    .map(reason -> Text.oneLine(entrant.label() + " is unavailable: " + reason) + "\n")
                    .orElse(Catalogue.contract(entrant.label(), checks)));
            kept &= unavailable.isEmpty() && checks.stream().noneMatch(check -> check.verdict() == Verdict.FAIL);
        }
        return kept ? DONE : FAILED;
    }
}

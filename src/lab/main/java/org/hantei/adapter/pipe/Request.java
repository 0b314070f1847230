package org.hantei.adapter.pipe;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line to a child, which does its parts in this order.
 *
 * @param step the seconds to advance by, or zero for no step
 */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
record Request(
        @JsonInclude List<List<Object>> commands,
        double step,
        boolean bodies,
        boolean contacts,
        boolean details,
        @Nullable Map<String, Object> query) {}

package org.hantei.engine.aabb.collision;

import org.hantei.engine.aabb.body.Bodies;
import org.hantei.engine.aabb.body.Forces;
import org.hantei.platform.Workers;

/** The parts of a world that a response works with. */
public record StepContext(
        Bodies bodies, Forces forces, PairFinder finder, ContactLog log, Workers pool, PhaseClock clock) {}

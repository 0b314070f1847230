package org.hantei.engine.aabb.collision;

/** The settings that responses read. Each takes those that mean something to it. */
public record SolverSettings(int iterations, boolean warmStart, boolean sleep) {}

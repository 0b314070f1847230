package org.hantei.law;

import org.hantei.scene.Scene;

/**
 * A scene that breaks a law: the engine misses its expectations, or does not finish it.
 *
 * @param basis a sentence that says where the expectations come from
 * @param severity how far they are missed, in units of their tolerance
 */
record Breach(Scene scene, String basis, double severity) {}

package org.hantei.adapter;

import org.hantei.engine.Engine;
import org.hantei.engine.Feature;
import org.hantei.engine.Settings;
import org.hantei.engine.Support;

/** An engine whose adapter implements every feature, as the contract's tests check. */
public abstract class LibraryEngine implements Engine {
    @Override
    public final boolean provides(Feature feature, Settings settings) {
        return true;
    }

    @Override
    public final Support support(Feature feature, Settings settings) {
        return Support.SUPPORTED;
    }
}

/** The aabb engine, the character controller, and the contract that every engine of Hantei implements. */
module org.hantei.physics {
    exports org.hantei.engine;
    exports org.hantei.engine.aabb;
    exports org.hantei.geometry;

    uses org.hantei.engine.Engine;
    uses org.hantei.platform.Platform;

    provides org.hantei.engine.Engine with
            org.hantei.engine.aabb.AabbEngine;
    provides org.hantei.platform.Platform with
            org.hantei.platform.JvmPlatform;
}

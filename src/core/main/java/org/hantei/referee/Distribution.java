package org.hantei.referee;

import org.HdrHistogram.Histogram;

/**
 * Percentiles of whole numbers, to some significant digits. HdrHistogram can grow by itself, but does so by catching an
 * index that is out of bounds, which a browser never throws.
 */
final class Distribution {
    private Histogram histogram;

    Distribution(int digits) {
        histogram = new Histogram(2, digits);
    }

    void add(long value) {
        if (value > histogram.getHighestTrackableValue()) {
            Histogram larger = new Histogram(Math.max(value, 2 * value), histogram.getNumberOfSignificantValueDigits());
            larger.add(histogram);
            histogram = larger;
        }
        histogram.recordValue(value);
    }

    long percentile(double percent) {
        return histogram.getValueAtPercentile(percent);
    }

    long count() {
        return histogram.getTotalCount();
    }
}

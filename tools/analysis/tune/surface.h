/* What a rate probably is anywhere, from noisy readings of it at some points. It is a Gaussian process: near points
   have like rates, and each may also differ from its neighbors on its own, as when one more point of health takes a
   whole blow more. */
#ifndef TUNE_SURFACE_H
#define TUNE_SURFACE_H

#include <stddef.h>

enum {
    MOST_KNOBS = 8,
    MOST_READINGS = 96
};

/* Each knob's range runs from 0 to 1. */
typedef struct point {
    double along[MOST_KNOBS];
} point;

typedef struct reading {
    point at;
    double rate;
    double variance;
} reading;

typedef struct surface {
    reading readings[MOST_READINGS];
    size_t count;

    /* Once it is fitted. */
    double mean;
    double reach;     /* the distance over which a rate changes much */
    double roughness; /* the variance of a point's own difference */
    double inverse[MOST_READINGS][MOST_READINGS];
    double weights[MOST_READINGS];
} surface;

typedef struct belief {
    double rate;
    double spread; /* a standard deviation */
} belief;

double ric_gap_of_points(const point *one, const point *other); /* squared */

void ric_fit_surface(surface *self);
belief ric_belief_at(const surface *self, const point *at);

#endif

/* It uses only the four operations and square roots, which every system rounds alike. */
#include "analysis/tune/surface.h"

#include <math.h>

/* How much a rate may differ across the ranges, as a variance. */
#define SWING 0.08

/* A rate is taken to be smooth, until the readings speak this much for each step toward rough. */
#define DOUBT 4

double ric_gap_of_points(const point *one, const point *other)
{
    double gap = 0;

    for (size_t i = 0; i < MOST_KNOBS; i++) {
        gap += (one->along[i] - other->along[i]) * (one->along[i] - other->along[i]);
    }

    return gap;
}

static double likeness(const surface *self, const point *one, const point *other)
{
    double gap = ric_gap_of_points(one, other);

    return SWING / (1 + gap / (self->reach * self->reach)) + (gap == 0 ? self->roughness : 0);
}

/* In place, by Gauss and Jordan. The matrix is positive definite, so no rows need changing places. */
static void invert(double matrix[][MOST_READINGS], size_t count)
{
    for (size_t pivot = 0; pivot < count; pivot++) {
        double divisor = matrix[pivot][pivot];

        matrix[pivot][pivot] = 1;

        for (size_t column = 0; column < count; column++) {
            matrix[pivot][column] /= divisor;
        }

        for (size_t row = 0; row < count; row++) {
            double factor = row != pivot ? matrix[row][pivot] : 0;

            matrix[row][pivot] = row != pivot ? 0 : matrix[row][pivot];

            for (size_t column = 0; column < count; column++) {
                matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
    }
}

/* Returns how badly the rest foretell each reading: twice the negative logarithm of its likelihood, summed. */
static double fit_with(surface *self, double reach, double roughness)
{
    double error = 0;
    double spread = 0;

    self->reach = reach;
    self->roughness = roughness;

    for (size_t i = 0; i < self->count; i++) {
        for (size_t j = 0; j < self->count; j++) {
            self->inverse[i][j] = likeness(self, &self->readings[i].at, &self->readings[j].at);
        }

        self->inverse[i][i] += self->readings[i].variance;
    }

    invert(self->inverse, self->count);

    for (size_t i = 0; i < self->count; i++) {
        self->weights[i] = 0;

        for (size_t j = 0; j < self->count; j++) {
            self->weights[i] += self->inverse[i][j] * (self->readings[j].rate - self->mean);
        }

        error += self->weights[i] * self->weights[i] / self->inverse[i][i];

        /* The 64th root stands in for a logarithm. */
        spread += 64 * (sqrt(sqrt(sqrt(sqrt(sqrt(sqrt(1 / self->inverse[i][i])))))) - 1);
    }

    return error + spread;
}

void ric_fit_surface(surface *self)
{
    static const double reaches[] = {1.2, 0.6, 0.3, 0.12};
    static const double roughnesses[] = {0.003 * 0.003, 0.012 * 0.012, 0.04 * 0.04};
    double least = HUGE_VAL;
    double best[2] = {reaches[0], roughnesses[0]};

    self->mean = 0;

    for (size_t i = 0; i < self->count; i++) {
        self->mean += self->readings[i].rate / (double)self->count;
    }

    for (size_t i = 0; i < sizeof reaches / sizeof *reaches; i++) {
        for (size_t j = 0; j < sizeof roughnesses / sizeof *roughnesses; j++) {
            double badness = fit_with(self, reaches[i], roughnesses[j]) + DOUBT * (double)(i + j);

            if (badness < least) {
                least = badness;
                best[0] = reaches[i];
                best[1] = roughnesses[j];
            }
        }
    }

    fit_with(self, best[0], best[1]);
}

belief ric_belief_at(const surface *self, const point *at)
{
    double alike[MOST_READINGS];
    double rate = self->mean;
    double variance = likeness(self, at, at);

    for (size_t i = 0; i < self->count; i++) {
        alike[i] = likeness(self, at, &self->readings[i].at);
        rate += alike[i] * self->weights[i];
    }

    for (size_t i = 0; i < self->count; i++) {
        double sum = 0;

        for (size_t j = 0; j < self->count; j++) {
            sum += self->inverse[i][j] * alike[j];
        }

        variance -= alike[i] * sum;
    }

    return (belief){rate, variance > 0 ? sqrt(variance) : 0};
}

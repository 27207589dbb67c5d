/* The one place where a ric_factor multiplies something, and so the one place that rounds. */
#ifndef RIC_HIT_FACTOR_H
#define RIC_HIT_FACTOR_H

#include "ricasso/base.h"

/* A whole number or another factor, times a factor. It rounds to nearest, halves up, and stops at UINT32_MAX. */
uint32_t ric_scale_factor(uint32_t value, ric_factor factor);

#endif

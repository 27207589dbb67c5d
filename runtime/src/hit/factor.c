#include "hit/factor.h"

uint32_t ric_scale_factor(uint32_t value, ric_factor factor)
{
    uint64_t product = ((uint64_t)value * factor + RIC_ONE / 2) / RIC_ONE;

    return product < UINT32_MAX ? (uint32_t)product : UINT32_MAX;
}

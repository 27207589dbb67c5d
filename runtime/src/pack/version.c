#include "ricasso/base.h"

uint32_t ric_version(void)
{
    return RIC_VERSION;
}

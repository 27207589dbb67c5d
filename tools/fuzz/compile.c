/* Feeds bytes to the compiler, as a whole file. */
#include "try_content.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    try_content(bytes, size);
    return 0;
}

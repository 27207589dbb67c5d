/* All that the runtime takes from the C library. A freestanding compiler need not have <string.h>, but every compiler
   expects these four to be there at link time. */
#ifndef RIC_PACK_MEM_H
#define RIC_PACK_MEM_H

#include <stddef.h>

#if __STDC_HOSTED__
#include <string.h>
#else
void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *left, const void *right, size_t size);
#endif

#endif

/* Mistakes that one record shows by itself: keys that need each other, or cannot go together. A check sees its record
   once inheritance is done, and only if there is no error in it. */
#ifndef RESOLVE_RECORD_CHECKS_H
#define RESOLVE_RECORD_CHECKS_H

#include "resolve/definition.h"

#define DECLARE_CHECK(name) void ric_check_##name##_keys(compiler *c, const value *written);
RECORD_CHECKS(DECLARE_CHECK)

#endif

#include "diagnostics/codes.h"

#include <stddef.h>

#define CODE_INFO(name, text, level, help) {text, SEVERITY_##level, help},
const code_info ric_diagnostic_codes[DIAGNOSTIC_CODE_COUNT] = {DIAGNOSTIC_CODES(CODE_INFO)};

#define KEEP_IF_ERROR(text)
#define KEEP_IF_WARNING(text) text,
#define WARNING_CODE(name, text, level, help) KEEP_IF_##level(text)
const char *const ric_warning_codes[] = {DIAGNOSTIC_CODES(WARNING_CODE) NULL};

#include "diagnostics/codes.h"

#define CODE_INFO(name, text, level, help) {text, SEVERITY_##level, help},
const code_info ric_diagnostic_codes[DIAGNOSTIC_CODE_COUNT] = {DIAGNOSTIC_CODES(CODE_INFO)};

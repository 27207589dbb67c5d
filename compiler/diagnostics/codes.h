/* The one list of diagnostics: X(NAME, "code", ERROR or WARNING, "what it means and what to do"). The manual's page and
   the words that `allow` takes come from it. Each layer keeps its own part. */
#ifndef DIAGNOSTICS_CODES_H
#define DIAGNOSTICS_CODES_H

#include "diagnostics/exchange_codes.h"
#include "diagnostics/formula_codes.h"
#include "diagnostics/hit_codes.h"
#include "diagnostics/input_codes.h"
#include "diagnostics/test_codes.h"
#include "diagnostics/world_codes.h"

#define DIAGNOSTIC_CODES(X) INPUT_CODES(X) HIT_CODES(X) EXCHANGE_CODES(X) WORLD_CODES(X) FORMULA_CODES(X) TEST_CODES(X)

#define CODE_NAME(name, text, level, help) CODE_##name,
typedef enum diagnostic_code {
    DIAGNOSTIC_CODES(CODE_NAME) DIAGNOSTIC_CODE_COUNT
} diagnostic_code;

typedef enum severity {
    SEVERITY_ERROR,
    SEVERITY_WARNING
} severity;

typedef struct code_info {
    const char *text;
    severity level;
    const char *help;
} code_info;

extern const code_info ric_diagnostic_codes[DIAGNOSTIC_CODE_COUNT];

#endif

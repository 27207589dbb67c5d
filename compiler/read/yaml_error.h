/* Turns the error at which libyaml gave up into a diagnostic, with advice. */
#ifndef READ_YAML_ERROR_H
#define READ_YAML_ERROR_H

#include "diagnostics/diagnostics.h"

#include <yaml.h>

void ric_report_syntax_error(compiler *c, source_file *file, const yaml_parser_t *parser);

#endif

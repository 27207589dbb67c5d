/* Puts the report together from cli/assets/report/ and the data. */
#ifndef CLI_PAGE_H
#define CLI_PAGE_H

#include "analysis/report/scope.h"

void write_report_page(buffer *out, report_scope *scope);

#endif

/* Puts the report together from cli/assets/report/ and the data. */
#ifndef CLI_REPORT_PAGE_H
#define CLI_REPORT_PAGE_H

#include "cli/report/scope.h"

void write_report_page(FILE *out, report_scope *scope);

#endif

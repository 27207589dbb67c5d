/* All that the report's page shows, as JSON. */
#ifndef REPORT_DATA_H
#define REPORT_DATA_H

#include "analysis/report/scope.h"

/* What `out` holds already counts toward the size of the page. The scope is told what there was no room for. */
void ric_write_report_data(buffer *out, report_scope *scope);

#endif

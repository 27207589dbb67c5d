/* The two halves of the page's data. Each adds members to the object being written, and tells the scope what it had no
   room for. */
#ifndef REPORT_SECTIONS_H
#define REPORT_SECTIONS_H

#include "analysis/report/scope.h"

void ric_write_odds_section(json_writer *json, report_scope *scope);
void ric_write_replay_section(json_writer *json, report_scope *scope);

#endif

/* The two halves of the page's data. Each adds members to the object being written, and tells the scope what it had no
   room for. */
#ifndef CLI_REPORT_SECTIONS_H
#define CLI_REPORT_SECTIONS_H

#include "cli/report/scope.h"

void write_odds_section(json_writer *json, report_scope *scope);
void write_replay_section(json_writer *json, report_scope *scope);

#endif

/* The page is page.html, in which a line such as `<!-- include drawing/dom.mjs -->` stands for that asset, and
   `<!-- data -->` for the JSON. The modules become one script, so their `import` lines are dropped, and no two may use
   one name at their top level. */
#include "cli/page.h"

#include "analysis/report/data.h"
#include "cli/assets.h"

#include <string.h>

#define PAGE "report/page.html"
#define INCLUDE_MARK "<!-- include "

static bool starts_with(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

static void write_asset(buffer *out, report_scope *scope, const char *name, size_t name_length)
{
    const char *line = find_asset(ric_arena_format(scope->c->memory, "%.*s", (int)name_length, name))->text;

    while (*line != '\0') {
        size_t length = strcspn(line, "\n");

        if (starts_with(line, INCLUDE_MARK)) {
            const char *included = line + strlen(INCLUDE_MARK);

            write_asset(out, scope, included, strcspn(included, " "));
        } else if (starts_with(line, "<!-- data -->")) {
            ric_write_report_data(out, scope);
        } else if (!starts_with(line, "import ")) {
            ric_buffer_format(out, "%.*s\n", (int)length, line);
        }

        line += length + (line[length] == '\n');
    }
}

void write_report_page(buffer *out, report_scope *scope)
{
    write_asset(out, scope, PAGE, strlen(PAGE));
}

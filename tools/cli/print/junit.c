/* JUnit XML, as CI servers read it: one suite, with each test's scene as its class. It holds no times, so the same
   results give the same file. */
#include "base/escape.h"
#include "cli/print/tests.h"

#include <string.h>

/* XML cannot hold control characters or U+FFFE and U+FFFF in any form, so they become visible stand-ins. */
static void write_xml_text(buffer *out, const char *text)
{
    while (*text != '\0') {
        uint32_t character = ric_next_character(&text);

        if (character == '&' || character == '<' || character == '>' || character == '"') {
            ric_buffer_format(out, "&#%u;", (unsigned)character);
        } else {
            ric_buffer_character(out, character == 0xfffe || character == 0xffff ? REPLACEMENT_CHARACTER : character);
        }
    }
}

static void write_failures(buffer *out, const test_suite *suite, const test_result *result)
{
    ric_buffer_add(out, "      <failure message=\"");
    write_xml_text(out, result->failures.items[0].message);
    ric_buffer_add(out, "\">");

    for (size_t i = 0; i < result->failures.count; i++) {
        line_list lines = lines_of_failure(suite, result, &result->failures.items[i]);

        for (size_t j = 0; j < lines.count; j++) {
            write_xml_text(out, lines.items[j]);
            ric_buffer_add(out, "\n");
        }
    }

    ric_buffer_add(out, "</failure>\n");
}

static void write_case(buffer *out, const test_suite *suite, const test_result *result)
{
    const definition *test = result->test;

    ric_buffer_format(out, "    <testcase name=\"%s\" classname=\"%s\" file=\"", test->id->text,
                      FIELD(test->value, test, scene)->target->id->text);
    write_xml_text(out, test->at.file->path);
    ric_buffer_format(out, "\" line=\"%u\"", (unsigned)test->at.line);

    if (result->failures.count == 0) {
        ric_buffer_add(out, "/>\n");
        return;
    }

    ric_buffer_add(out, ">\n");
    write_failures(out, suite, result);
    ric_buffer_add(out, "    </testcase>\n");
}

static void start_suite(buffer *out, size_t tests, size_t failures, size_t errors)
{
    const char *totals =
        ric_arena_format(out->memory, "tests=\"%zu\" failures=\"%zu\" errors=\"%zu\"", tests, failures, errors);

    ric_buffer_add(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    ric_buffer_format(out, "<testsuites %s>\n  <testsuite name=\"ricasso\" %s>\n", totals, totals);
}

static void end_suite(buffer *out)
{
    ric_buffer_add(out, "  </testsuite>\n</testsuites>\n");
}

void write_junit(buffer *out, const test_suite *suite)
{
    start_suite(out, suite->all.count, suite->failed, 0);

    for (size_t i = 0; i < suite->all.count; i++) {
        write_case(out, suite, &suite->all.items[i]);
    }

    end_suite(out);
}

void write_junit_error(buffer *out, const char *message, const char *details)
{
    start_suite(out, 1, 0, 1);
    ric_buffer_add(out, "    <testcase name=\"content\" classname=\"ricasso\">\n      <error message=\"");
    write_xml_text(out, message);
    ric_buffer_add(out, "\">");

    while (*details != '\0') {
        size_t length = strcspn(details, "\n");

        write_xml_text(out, ric_arena_format(out->memory, "%.*s", (int)length, details));
        ric_buffer_add(out, "\n");
        details += length + (details[length] == '\n');
    }

    ric_buffer_add(out, "</error>\n    </testcase>\n");
    end_suite(out);
}

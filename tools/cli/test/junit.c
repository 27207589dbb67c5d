/* JUnit XML, as CI servers read it: one suite, with each test's scene as its class. It holds no times, so the same
   results give the same file. */
#include "base/escape.h"
#include "cli/test/results.h"
#include "emit/files.h"

#include <stdlib.h>

/* XML cannot hold control characters or U+FFFE and U+FFFF in any form, so they become visible stand-ins. */
static void print_xml_text(FILE *out, const char *text)
{
    while (*text != '\0') {
        uint32_t character = ric_next_character(&text);

        if (character == '&' || character == '<' || character == '>' || character == '"') {
            (void)fprintf(out, "&#%u;", (unsigned)character);
        } else {
            ric_print_character(out, character == 0xfffe || character == 0xffff ? REPLACEMENT_CHARACTER : character);
        }
    }
}

static void print_failures(FILE *out, const test_results *results, const test_result *result)
{
    (void)fputs("      <failure message=\"", out);
    print_xml_text(out, result->failures.items[0].message);
    (void)fputs("\">", out);

    for (size_t i = 0; i < result->failures.count; i++) {
        line_list lines = lines_of_failure(results, result, &result->failures.items[i]);

        for (size_t j = 0; j < lines.count; j++) {
            print_xml_text(out, lines.items[j]);
            (void)fputc('\n', out);
        }
    }

    (void)fputs("</failure>\n", out);
}

static void print_case(FILE *out, const test_results *results, const test_result *result)
{
    const definition *test = result->test;

    (void)fprintf(out, "    <testcase name=\"%s\" classname=\"%s\" file=\"", test->id->text,
                  FIELD(test->value, test, scene)->target->id->text);
    print_xml_text(out, test->at.file->path);
    (void)fprintf(out, "\" line=\"%u\"", (unsigned)test->at.line);

    if (result->failures.count == 0) {
        (void)fputs("/>\n", out);
        return;
    }

    (void)fputs(">\n", out);
    print_failures(out, results, result);
    (void)fputs("    </testcase>\n", out);
}

static void print_junit(FILE *out, const test_results *results)
{
    const char *totals = ric_arena_format(results->call->memory, "tests=\"%zu\" failures=\"%zu\" errors=\"0\"",
                                          results->all.count, results->failed);

    (void)fprintf(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites %s>\n  <testsuite name=\"ricasso\" %s>\n",
                  totals, totals);

    for (size_t i = 0; i < results->all.count; i++) {
        print_case(out, results, &results->all.items[i]);
    }

    (void)fputs("  </testsuite>\n</testsuites>\n", out);
}

int write_junit(const test_results *results, const char *path)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);

    if (out == NULL) {
        ric_arena_fail(results->call->memory);
    }

    print_junit(out, results);

    if (fclose(out) != 0) {
        ric_arena_fail(results->call->memory);
    }

    const char *problem = ric_replace_files(results->call->memory, &(output_file){path, bytes, size}, 1);

    free(bytes);
    return problem != NULL ? usage_error(results->call, "%s", problem) : STATUS_OK;
}

#include "read/yaml_error.h"

#include "read/syntax.h"

#include <string.h>

static const char *advice_for(const char *problem)
{
    static const char *const advice[][2] = {
        {"mapping values are not allowed", "check the indent here and above; text that holds ': ' needs quotes"},
        {"expected key", "check that this line is indented like the keys beside it"},
        {"expected '-'", "check that this line is indented like the items beside it"},
        {"expected ','", "a comma or a closing bracket is missing before this"},
        {"expected ':'", "a key needs a colon and a space after it"},
        {"cannot start any token", "text that starts with this character needs quotes"},
        {"alphabetic or numeric", "text that starts with * or & needs quotes"},
        {"entries are not allowed", "a list starts on a line of its own; a lone - needs quotes"},
        {"end of stream", "a closing quote is missing"},
        {"unknown escape", "in double quotes write \\\\ for a backslash, or use single quotes"},
    };

    for (size_t i = 0; i < LENGTH_OF(advice); i++) {
        if (strstr(problem, advice[i][0]) != NULL) {
            return advice[i][1];
        }
    }

    return NULL;
}

static void report_encoding(compiler *c, source_file *file, const yaml_parser_t *parser)
{
    bool is_utf8 = parser->encoding == YAML_UTF8_ENCODING;
    place at = ric_place_of_offset(c->memory, file, is_utf8 ? parser->problem_offset : file->size);

    if (strstr(parser->problem, "control") != NULL && parser->problem_value > 0) {
        ric_add_hint(c,
                     ric_report(c, CODE_ENCODING, at, "there is a control character (U+%04X) here",
                                (unsigned)parser->problem_value),
                     "delete it, and save as UTF-8");
    } else {
        ric_report(c, CODE_ENCODING, at, "this file is in an encoding that YAML does not allow; save as UTF-8");
    }
}

void ric_report_syntax_error(compiler *c, source_file *file, const yaml_parser_t *parser)
{
    if (parser->error == YAML_READER_ERROR) {
        report_encoding(c, file, parser);
        return;
    }

    /* libyaml notices a missing colon or quote only when it reaches whatever follows. */
    bool blames_start =
        strstr(parser->problem, "expected ':'") != NULL || strstr(parser->problem, "end of stream") != NULL;
    yaml_mark_t mark = blames_start && parser->context != NULL ? parser->context_mark : parser->problem_mark;
    bool may_continue_above =
        strstr(parser->problem, "mapping values") != NULL || strstr(parser->problem, "expected key") != NULL;

    if (ric_explain_line(c, file, mark.line + 1) || (may_continue_above && ric_explain_line(c, file, mark.line))) {
        return;
    }

    diagnostic *error = ric_report(c, CODE_SYNTAX, ric_place_at(file, mark.line + 1, mark.column + 1, 1),
                                   "this is not valid YAML: %s", parser->problem);

    if (advice_for(parser->problem) != NULL) {
        ric_add_hint(c, error, "%s", advice_for(parser->problem));
    }

    if (parser->context != NULL && parser->context_mark.line != mark.line) {
        ric_add_note(c, error, ric_place_at(file, parser->context_mark.line + 1, parser->context_mark.column + 1, 1),
                     "%s that starts here", parser->context);
    }
}

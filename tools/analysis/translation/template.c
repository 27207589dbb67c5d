/* Writes gettext's PO format. */
#include "analysis/translation/messages.h"
#include "base/escape.h"

#include <string.h>

/* A compiled catalog puts this between a key and its text, so neither may hold it. */
#define CONTEXT_SEPARATOR '\4'

/* References are separated by spaces, so gettext puts these around a path that has one. */
#define FIRST_STRONG_ISOLATE 0x2068
#define POP_ISOLATE 0x2069

static const char template_header[] = "# Written by `ricasso strings`. Start a translation from it with msginit.\n"
                                      "msgid \"\"\n"
                                      "msgstr \"\"\n"
                                      "\"Project-Id-Version: \\n\"\n"
                                      "\"PO-Revision-Date: \\n\"\n"
                                      "\"Last-Translator: \\n\"\n"
                                      "\"Language-Team: \\n\"\n"
                                      "\"Language: \\n\"\n"
                                      "\"MIME-Version: 1.0\\n\"\n"
                                      "\"Content-Type: text/plain; charset=UTF-8\\n\"\n"
                                      "\"Content-Transfer-Encoding: 8bit\\n\"\n";

const message *ric_untranslatable_message(const message_list *messages)
{
    for (size_t i = 0; i < messages->count; i++) {
        if (strchr(messages->items[i].text, CONTEXT_SEPARATOR) != NULL) {
            return &messages->items[i];
        }
    }

    return NULL;
}

static void write_reference(buffer *out, place at)
{
    if (at.file == NULL) {
        return;
    }

    ric_buffer_add(out, "#: ");

    if (strchr(at.file->path, ' ') != NULL) {
        ric_buffer_utf8(out, FIRST_STRONG_ISOLATE);
        ric_buffer_visible(out, at.file->path);
        ric_buffer_utf8(out, POP_ISOLATE);
    } else {
        ric_buffer_visible(out, at.file->path);
    }

    ric_buffer_format(out, ":%u\n", (unsigned)at.line);
}

/* Text of several lines starts with an empty string, and then has a string for each, as translators are used to. */
static void write_po_string(buffer *out, const char *text)
{
    const char *first_break = strchr(text, '\n');

    ric_buffer_add(out, first_break != NULL && first_break[1] != '\0' ? "\"\"\n\"" : "\"");

    for (; *text != '\0'; text++) {
        unsigned char byte = (unsigned char)*text;

        if (byte == '\n') {
            ric_buffer_add(out, text[1] != '\0' ? "\\n\"\n\"" : "\\n");
        } else if (byte == '\t') {
            ric_buffer_add(out, "\\t");
        } else if (byte == '"' || byte == '\\') {
            ric_buffer_format(out, "\\%c", byte);
        } else if (byte < ' ' || byte == 0x7f) {
            ric_buffer_format(out, "\\%03o", (unsigned)byte);
        } else {
            ric_buffer_bytes(out, text, 1);
        }
    }

    ric_buffer_add(out, "\"\n");
}

static void write_message(buffer *out, const message *one)
{
    ric_buffer_add(out, one->is_id ? "\n#. An id, which players see in place of a name.\n" : "\n");

    for (size_t i = 0; i < one->places.count; i++) {
        write_reference(out, one->places.items[i]);
    }

    ric_buffer_add(out, "msgctxt ");
    write_po_string(out, one->key);
    ric_buffer_add(out, "msgid ");
    write_po_string(out, one->text);
    ric_buffer_add(out, "msgstr \"\"\n");
}

void ric_write_template(buffer *out, const message_list *messages)
{
    ric_buffer_add(out, template_header);

    for (size_t i = 0; i < messages->count; i++) {
        write_message(out, &messages->items[i]);
    }
}

/* Reads a command's options. A name must be spelled in full, so that a new option never breaks a script. */
#include "base/escape.h"
#include "cli/command.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

int usage_error(const invocation *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message = ric_arena_format_list(call->memory, format, arguments);
    va_end(arguments);

    (void)fputs("ricasso: error: ", stderr);
    ric_print_text(stderr, message);
    (void)fputc('\n', stderr);
    return STATUS_USAGE;
}

const char *did_you_mean(const invocation *call, const guess *wanted)
{
    return wanted->best != NULL ? ric_arena_format(call->memory, "; did you mean '%s'?", wanted->best) : "";
}

static const option *find_option(const command *of, const char *name)
{
    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        if (strcmp(one->name, name) == 0) {
            return one;
        }
    }

    return NULL;
}

/* "--name", "--name=value", "-o" or "-ovalue". Sets `attached` to the value, if there is one. */
static const option *match_option(const invocation *call, const char *word, const char **attached)
{
    bool is_long = word[1] == '-';
    size_t length = strcspn(word, "=");
    const char *name = ric_arena_format(call->memory, "%.*s", (int)length, word);
    guess wanted = ric_guess_start(name);

    for (const option *one = call->command->options; one != NULL && one->name != NULL; one++) {
        if (is_long ? strcmp(one->name, name + 2) == 0 : one->letter == word[1]) {
            const char *rest = is_long ? word + length : word + 2;

            *attached = *rest != '\0' ? rest + (*rest == '=') : NULL;
            return one;
        }

        ric_guess_offer(&wanted, ric_arena_format(call->memory, "--%s", one->name));
    }

    usage_error(call, "'%s' has no option '%s'%s", call->command->name, name,
                wanted.best != NULL ? did_you_mean(call, &wanted)
                                    : ric_arena_format(call->memory, "; see 'ricasso %s --help'", call->command->name));
    return NULL;
}

static const char *match_choice(const invocation *call, const option *one, const char *text)
{
    buffer choices = {.memory = call->memory};
    size_t count = 0;

    for (; one->choices[count] != NULL; count++) {
        if (strcasecmp(one->choices[count], text) == 0) {
            return one->choices[count];
        }
    }

    for (size_t i = 0; i < count; i++) {
        ric_buffer_list_item(&choices, one->choices[i], i, count, "or");
    }

    usage_error(call, "--%s takes %s, not '%s'", one->name, ric_buffer_text(&choices), text);
    return NULL;
}

static int set_option(invocation *call, const option *one, const char *text)
{
    const char **given = &call->given[one - call->command->options];

    if (one->argument == NULL) {
        *given = "";
        return text == NULL ? STATUS_OK : usage_error(call, "--%s takes no value", one->name);
    }

    if (text == NULL || (*text == '\0' && !one->is_list)) {
        return usage_error(call, "--%s needs a value: --%s %s", one->name, one->name, one->argument);
    }

    if (*given != NULL && !one->is_list) {
        return usage_error(call, "--%s is given twice", one->name);
    }

    if (one->choices != NULL && !one->is_list) {
        *given = match_choice(call, one, text);
    } else {
        *given = *given != NULL ? ric_arena_format(call->memory, "%s,%s", *given, text) : text;
    }

    return *given != NULL ? STATUS_OK : STATUS_USAGE;
}

static int check_complete(const invocation *call)
{
    const command *of = call->command;
    size_t needed = of->operands[0] != '\0';

    for (const char *space = strchr(of->operands, ' '); space != NULL; space = strchr(space + 1, ' ')) {
        needed++;
    }

    if (call->operand_count < needed) {
        return usage_error(call, "'%s' needs %s; see 'ricasso %s --help'", of->name, of->operands, of->name);
    }

    if (call->operand_count > needed && strstr(of->operands, "...") == NULL) {
        return usage_error(call, "'%s' was not expecting '%s'; see 'ricasso %s --help'", of->name,
                           call->operands[needed], of->name);
    }

    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        if (one->required && call->given[one - of->options] == NULL) {
            return usage_error(call, "'%s' needs --%s %s; see 'ricasso %s --help'", of->name, one->name, one->argument,
                               of->name);
        }
    }

    return STATUS_OK;
}

int parse_arguments(invocation *call, int count, char **arguments)
{
    size_t option_count = 0;
    bool takes_options = true;
    int status = STATUS_OK;

    while (call->command->options != NULL && call->command->options[option_count].name != NULL) {
        option_count++;
    }

    call->operands = NEW_ARRAY(call->memory, const char *, (size_t)count + 1);
    call->given = NEW_ARRAY(call->memory, const char *, option_count + 1);

    for (int i = 0; i < count && status == STATUS_OK; i++) {
        const char *word = arguments[i];
        const char *text = NULL;

        if (!takes_options || word[0] != '-' || word[1] == '\0') {
            call->operands[call->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            takes_options = false;
        } else {
            const option *one = match_option(call, word, &text);

            if (one != NULL && one->argument != NULL && text == NULL && i + 1 < count &&
                strncmp(arguments[i + 1], "--", 2) != 0) {
                text = arguments[++i];
            }

            status = one != NULL ? set_option(call, one, text) : STATUS_USAGE;
        }
    }

    return status == STATUS_OK ? check_complete(call) : status;
}

const char *option_text(const invocation *call, const char *name)
{
    const option *one = find_option(call->command, name);

    if (one == NULL) {
        return NULL;
    }

    const char *given = call->given[one - call->command->options];

    return given == NULL && one->choices != NULL && !one->is_list ? one->choices[0] : given;
}

bool option_is(const invocation *call, const char *name, const char *choice)
{
    const char *text = option_text(call, name);

    return text != NULL && strcmp(text, choice) == 0;
}

const char **option_list(const invocation *call, const char *name)
{
    const char *given = option_text(call, name);
    char *text = ric_arena_format(call->memory, "%s", given != NULL ? given : "");
    const char **items = NEW_ARRAY(call->memory, const char *, strlen(text) / 2 + 2);
    char *rest = NULL;

    items[0] = strtok_r(text, ", ", &rest);

    for (size_t i = 0; items[i] != NULL; i++) {
        items[i + 1] = strtok_r(NULL, ", ", &rest);
    }

    return items;
}

bool option_number(const invocation *call, const char *name, uint64_t least, uint64_t most, uint64_t *number)
{
    const char *text = option_text(call, name);
    char *end = NULL;

    if (text == NULL) {
        return true;
    }

    errno = 0;
    *number = strtoull(text, &end, 10);

    if (text[0] < '0' || text[0] > '9' || *end != '\0' || errno != 0 || *number < least || *number > most) {
        usage_error(call, "--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name, least, most,
                    text);
        return false;
    }

    return true;
}

bool find_named(const invocation *call, const char *text, const kind *of, const definition **found)
{
    guess wanted = ric_guess_start(text);

    *found = ric_find_definition(ric_symbol_from(call->compiled, text), of);

    if (*found == NULL) {
        ric_guess_definition(call->compiled, of, &wanted);
        usage_error(call, "there is no %s '%s'%s", of->singular, text, did_you_mean(call, &wanted));
    } else if ((*found)->abstract) {
        usage_error(call, "%s '%s' is abstract, so it can only be extended", of->singular, text);
    }

    return *found != NULL && !(*found)->abstract;
}

bool option_definition(const invocation *call, const char *name, const kind *of, const definition **found)
{
    const char *text = option_text(call, name);

    return text == NULL || find_named(call, text, of, found);
}

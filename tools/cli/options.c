/* Reads a command's options. A name must be spelled in full, so that a new option never breaks a script. */
#include "analysis/names.h"
#include "base/ascii.h"
#include "cli/command.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int usage_error(const invocation *call, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const char *message = ric_arena_format_list(call->memory, format, arguments);
    va_end(arguments);

    (void)fputs("ricasso: error: ", stderr);
    ric_print_text(call->memory, stderr, message);
    (void)fputc('\n', stderr);
    return STATUS_USAGE;
}

int report_no_memory(void)
{
    (void)fputs("ricasso: error: out of memory\n", stderr);
    return STATUS_USAGE;
}

int check_failed(const invocation *call, const char *reason)
{
    (void)fflush(stdout);
    usage_error(call, "%s", reason);
    return STATUS_FAILED;
}

bool has_no_fault(const invocation *call, const char *fault)
{
    if (fault != NULL) {
        usage_error(call, "%s", fault);
    }

    return fault == NULL;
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
                wanted.best != NULL ? ric_did_you_mean(call->memory, &wanted)
                                    : ric_arena_format(call->memory, "; see 'ricasso %s --help'", call->command->name));
    return NULL;
}

static const char *match_choice(const invocation *call, const option *one, const char *text)
{
    buffer choices = {.memory = call->memory};
    size_t count = 0;

    for (; one->choices[count] != NULL; count++) {
        if (is_same_in_any_case(text, one->choices[count])) {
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

    if (one->repeats) {
        PUSH(call->memory, &call->repeated[one - call->command->options], text);
        *given = text;
        return STATUS_OK;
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

/* Returns how many of the words it took. */
static int take_more(invocation *call, const option *one, int count, char **words)
{
    int taken = 0;

    for (; one->runs_on && taken < count && words[taken][0] != '-' && strchr(words[taken], '=') != NULL; taken++) {
        set_option(call, one, words[taken]);
    }

    return taken;
}

static bool lists_only_choices(const invocation *call, const option *one)
{
    const char **items = option_list(call, one->name);

    /* An unset variable in a script must not turn a check off. */
    if (items[0] == NULL) {
        return match_choice(call, one, "") != NULL;
    }

    while (*items != NULL && match_choice(call, one, *items) != NULL) {
        items++;
    }

    return *items == NULL;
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

        if (one->is_list && one->choices != NULL && call->given[one - of->options] != NULL &&
            !lists_only_choices(call, one)) {
            return STATUS_USAGE;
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
    call->repeated = NEW_ARRAY(call->memory, path_list, option_count + 1);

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
            i += status == STATUS_OK ? take_more(call, one, count - i - 1, &arguments[i + 1]) : 0;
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

const char **option_items(const invocation *call, const char *name, const char *separators)
{
    const char *text = option_text(call, name) != NULL ? option_text(call, name) : "";
    const char **items = NEW_ARRAY(call->memory, const char *, strlen(text) / 2 + 2);
    size_t count = 0;

    for (text += strspn(text, separators); *text != '\0'; text += strspn(text, separators)) {
        size_t length = strcspn(text, separators);

        items[count++] = ric_arena_format(call->memory, "%.*s", (int)length, text);
        text += length;
    }

    return items;
}

const char **option_list(const invocation *call, const char *name)
{
    return option_items(call, name, ", ");
}

path_list option_arguments(const invocation *call, const char *name)
{
    const option *one = find_option(call->command, name);

    return one != NULL ? call->repeated[one - call->command->options] : (path_list){0};
}

bool option_lists(const invocation *call, const char *name, const char *choice)
{
    for (const char **item = option_list(call, name); *item != NULL; item++) {
        if (is_same_in_any_case(*item, choice)) {
            return true;
        }
    }

    return false;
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

bool option_definition(const invocation *call, const char *name, const kind *of, const definition **found)
{
    return has_no_fault(call, ric_find_named(call->compiled, option_text(call, name), of, found));
}

/* Prints --help from the commands' tables. */
#include "cli/help.h"

#include <string.h>

enum {
    PAGE_WIDTH = 80,
    HELP_COLUMN = 24
};

/* Fills lines from `column`, and indents each further one to it. */
static void print_wrapped(FILE *out, const char *text, int indent, int *column)
{
    while (*text != '\0') {
        int length = (int)strcspn(text, " \n");

        if (*column > indent && *column + 1 + length > PAGE_WIDTH) {
            *column = fprintf(out, "\n%*s", indent, "") - 1;
        }

        *column += fprintf(out, "%s%.*s", *column > indent ? " " : "", length, text);
        text += length;

        if (*text == '\n') {
            *column = fprintf(out, "\n%*s", indent, "") - 1;
        }

        text += *text != '\0';
    }
}

void print_overview(FILE *out)
{
    (void)fputs("Ricasso compiles combat content from YAML into C tables.\n\n"
                "Usage: ricasso COMMAND [OPTION...]\n\nCommands:\n",
                out);

    for (size_t i = 0; command_at(i) != NULL; i++) {
        (void)fprintf(out, "  %-11s %s\n", command_at(i)->name, command_at(i)->summary);
    }

    (void)fputs("\nAn INPUT is a YAML file, or a folder of them. A later one may patch an earlier.\n"
                "'ricasso COMMAND --help' explains a command, and --version prints the version.\n\n"
                "Exit status: 0 for success, 1 for bad content or a failed check, and 2 for bad\n"
                "usage or a file that cannot be read or written.\n",
                out);
}

static void print_option(FILE *out, const option *one)
{
    int column = one->letter != 0 ? fprintf(out, "  -%c, ", one->letter) : fprintf(out, "  ");

    column += fprintf(out, "--%s %s", one->name, one->argument != NULL ? one->argument : "");
    column = column < HELP_COLUMN ? column : fprintf(out, "\n") - 1;
    column += fprintf(out, "%*s", HELP_COLUMN - column, "");
    print_wrapped(out, one->help, HELP_COLUMN, &column);

    for (size_t i = 0; one->choices != NULL && one->choices[i] != NULL; i++) {
        print_wrapped(out, i == 0 ? "Choices:" : "", HELP_COLUMN, &column);
        print_wrapped(out, one->choices[i], HELP_COLUMN, &column);
        column += fprintf(out, "%s", one->choices[i + 1] != NULL ? "," : ".");
    }

    (void)fputc('\n', out);
}

void print_command_help(FILE *out, const command *of)
{
    int column = 0;

    (void)fprintf(out, "Usage: ricasso %s%s%s", of->name, of->operands[0] != '\0' ? " " : "", of->operands);

    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        if (one->required) {
            (void)fprintf(out, " --%s %s", one->name, one->argument);
        }
    }

    (void)fputs(of->options != NULL ? " [OPTION...]\n\n" : "\n\n", out);
    print_wrapped(out, of->description, 0, &column);
    (void)fputs(of->options != NULL ? "\n\nOptions:\n" : "\n", out);

    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        print_option(out, one);
    }

    if (of->example != NULL) {
        (void)fprintf(out, "\nExample:\n  ricasso %s %s\n", of->name, of->example);
    }
}

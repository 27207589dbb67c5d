/* Prints ricasso(1) from the command tables. */
#include "cli/command.h"

#include <stdlib.h>

static const char heading[] = ".TH RICASSO 1 \"\" \"ricasso " RICASSO_VERSION "\"\n"
                              ".nh\n"
                              ".SH NAME\n"
                              "ricasso \\- compile combat content from YAML into C tables\n"
                              ".SH SYNOPSIS\n"
                              ".B ricasso\n"
                              "\\fICOMMAND\\fR [\\fIOPTION\\fR...]\n"
                              ".br\n"
                              ".B ricasso\n"
                              "[\\fICOMMAND\\fR] \\fB\\-\\-help\\fR\n"
                              ".br\n"
                              ".B ricasso \\-\\-version\n"
                              ".SH DESCRIPTION\n"
                              "Ricasso checks bodies, stances, techniques, armor and scenes, and packs them into\n"
                              "arrays that its runtime reads.\n"
                              "An \\fIINPUT\\fR is a YAML file, or a folder of them.\n"
                              "A later one may patch an earlier.\n"
                              ".SH COMMANDS\n";

static const char ending[] = ".SH EXIT STATUS\n"
                             ".TP\n0\nSuccess.\n"
                             ".TP\n1\nBad content, or a failed check.\n"
                             ".TP\n2\nBad usage, or a file that cannot be read or written.\n"
                             ".SH ENVIRONMENT\n"
                             ".TP\n.B NO_COLOR\nIf set, output has no color even on a terminal.\n"
                             ".SH SEE ALSO\n"
                             "The manual, in \\fIshare/doc/ricasso\\fR under the prefix of the installation.\n";

/* Prints text so that roff takes none of it for a request, and leaves its dashes and quotes fit to be copied. */
static void print_plain(const char *text)
{
    printf("\\&");

    for (; *text != '\0'; text++) {
        switch (*text) {
        case '\\':
            printf("\\e");
            break;
        case '-':
            printf("\\-");
            break;
        case '\'':
            printf("\\(aq");
            break;
        case '\n':
            printf("\n.br\n\\&");
            break;
        default:
            putchar(*text);
        }
    }
}

static void print_option(const option *one)
{
    printf(".TP\n");
    if (one->letter != 0) {
        printf("\\fB\\-%c\\fR, ", one->letter);
    }

    printf("\\fB\\-\\-");
    print_plain(one->name);
    printf("\\fR \\fI");
    print_plain(one->argument != NULL ? one->argument : "");
    printf("\\fR\n%s", one->required ? "Required.\n" : "");
    print_plain(one->help);

    for (size_t i = 0; one->choices != NULL && one->choices[i] != NULL; i++) {
        printf(i == 0 ? "\nChoices: " : ", ");
        print_plain(one->choices[i]);
    }

    printf("%s\n", one->choices != NULL ? "." : "");
}

static void print_command(const command *one)
{
    printf(".SS ricasso %s %s\n", one->name, one->operands);
    print_plain(one->description);
    putchar('\n');

    for (const option *each = one->options; each != NULL && each->name != NULL; each++) {
        print_option(each);
    }

    if (one->example != NULL) {
        printf(".PP\nExample:\n.B ricasso %s\n\\fB", one->name);
        print_plain(one->example);
        printf("\\fR\n");
    }
}

int main(void)
{
    printf("%s", heading);
    for (size_t i = 0; command_at(i) != NULL; i++) {
        print_command(command_at(i));
    }
    printf("%s", ending);

    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

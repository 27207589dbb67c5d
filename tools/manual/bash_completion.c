/* Prints the completion script for bash from the command tables. Where the script offers nothing, bash offers files. */
#include "cli/command.h"

#include <stdlib.h>

static const char heading[] =
    "# shellcheck shell=bash\n"
    "_ricasso() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} offers=\n"
    "\n"
    "    # Bash splits --option=value into three words.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=\n"
    "    elif [[ $previous == = ]]; then\n"
    "        previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    fi\n"
    "\n"
    "    case $COMP_CWORD:${COMP_WORDS[1]}:$previous:$word in\n";

static const char ending[] = "    esac\n"
                             "\n"
                             "    mapfile -t COMPREPLY < <(compgen -W \"$offers\" -- \"$word\")\n"
                             "}\n"
                             "\n"
                             "complete -o default -F _ricasso ricasso\n";

static void print_command_names(void)
{
    printf("    1:* | 2:help:*) offers='");
    for (size_t i = 0; command_at(i) != NULL; i++) {
        printf("%s ", command_at(i)->name);
    }
    printf("--help --version' ;;\n");
}

static void print_choices(const command *of, const option *one)
{
    printf("    *:%s:--%s:*) offers='", of->name, one->name);
    for (const char *const *choice = one->choices; *choice != NULL; choice++) {
        printf("%s ", *choice);
    }
    printf("' ;;\n");
}

static void print_options(const command *of)
{
    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        if (one->choices != NULL) {
            print_choices(of, one);
        }
    }

    printf("    *:%s:*:-*) offers='", of->name);
    for (const option *one = of->options; one != NULL && one->name != NULL; one++) {
        printf("--%s ", one->name);
    }
    printf("--help' ;;\n");
}

int main(void)
{
    printf("%s", heading);
    print_command_names();
    for (size_t i = 0; command_at(i) != NULL; i++) {
        print_options(command_at(i));
    }
    printf("%s", ending);

    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#include "cli/io/windows.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <uv.h>

enum {
    STANDARD_OUTPUT = 1,
    STANDARD_ERROR = 2
};

#ifdef __MINGW32__
/* The shells leave `content\*.yaml` for the program to expand. MSVC is told the same by linking wsetargv.obj. */
int _dowildcard = -1;
#endif

static UINT shells_code_page;

char **ric_narrow_arguments(int count, wchar_t **wide)
{
    size_t list_size = ((size_t)count + 1) * sizeof(char *);
    int room = 0;

    for (int i = 0; i < count; i++) {
        room += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
    }

    char **narrow = calloc(list_size + (size_t)room, 1);

    for (int i = 0, used = 0; narrow != NULL && i < count; i++) {
        narrow[i] = (char *)narrow + list_size + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, narrow[i], room - used, NULL, NULL);
    }

    return narrow;
}

/* The code page belongs to the console, and so would outlast this program. */
static void restore_code_page(void)
{
    (void)SetConsoleOutputCP(shells_code_page);
}

static BOOL WINAPI restore_on_interrupt(DWORD event)
{
    (void)event;
    restore_code_page();
    return FALSE;
}

void ric_prepare_streams(void)
{
    for (int descriptor = STANDARD_OUTPUT; descriptor <= STANDARD_ERROR; descriptor++) {
        HANDLE stream = uv_get_osfhandle(descriptor);
        DWORD mode = 0;

        (void)_setmode(descriptor, _O_BINARY);

        if (GetConsoleMode(stream, &mode)) {
            (void)SetConsoleMode(stream, mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }

    shells_code_page = GetConsoleOutputCP();

    if (shells_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        (void)atexit(restore_code_page);
        (void)SetConsoleCtrlHandler(restore_on_interrupt, TRUE);
    }
}

bool ric_console_takes_escapes(int descriptor)
{
    DWORD mode = 0;

    return GetConsoleMode(uv_get_osfhandle(descriptor), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

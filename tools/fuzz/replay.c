/* Stands in for libFuzzer under any compiler, so that the ordinary tests can replay the inputs that once failed. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int main(int count, char **arguments)
{
    static uint8_t bytes[1 << 20];

    for (int i = 1; i < count; i++) {
        FILE *file = fopen(arguments[i], "rb");

        if (file == NULL) {
            perror(arguments[i]);
            return EXIT_FAILURE;
        }

        size_t size = fread(bytes, 1, sizeof bytes, file);

        (void)fclose(file);
        (void)fprintf(stderr, "%s\n", arguments[i]);
        LLVMFuzzerTestOneInput(bytes, size);
    }

    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* Stands in for libFuzzer in the tests: gives a target each file of a folder. */
#include "fuzz/harness.h"

#include "base/file.h"

int main(int argc, char *argv[])
{
    NameList files = {0};
    Error error = {"Name a folder that has some."};
    fuzz_require(argc == 2 && platform_list(argv[1], "", &files, &error) && files.count > 0,
                 "there are inputs", &error);
    for (int i = 0; i < files.count; i++) {
        char path[PATH_SIZE];
        text_format(path, sizeof path, "%s/%s", argv[1], files.names[i]);
        fprintf(stderr, "%s\n", path);
        size_t size = 0;
        char *bytes = file_read(path, MEBIBYTE, &size, &error);
        fuzz_require(bytes != NULL, "the input can be read", &error);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    name_list_free(&files);
    return EXIT_SUCCESS;
}

#include "content/faults.h"

#include "base/text.h"

#include <stdlib.h>

enum {
    GROWTH = 256
};

static void keep(Faults *faults, bool is_warning, Place place, const char *reason)
{
    if (faults->kept_count == FAULTS_KEPT_MAX) {
        return;
    }
    if (faults->kept_count % GROWTH == 0) {
        Fault *kept = realloc(faults->kept, ((size_t)faults->kept_count + GROWTH) * sizeof *kept);
        if (kept == NULL) {
            return;
        }
        faults->kept = kept;
    }
    Fault *fault = &faults->kept[faults->kept_count++];
    fault->is_warning = is_warning;
    text_copy(fault->message, sizeof fault->message, place.path == NULL ? "" : place.path);
    if (place.line > 0) {
        text_append(fault->message, sizeof fault->message, ", line %d", place.line);
    }
    if (place.column != NULL) {
        text_append(fault->message, sizeof fault->message, ", column %s", place.column);
    }
    text_join(fault->message, sizeof fault->message, ": ", reason);
}

bool faults_error(Faults *faults, Place place, const char *format, ...)
{
    char reason[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(reason, sizeof reason, format, arguments);
    va_end(arguments);
    faults->error_count++;
    keep(faults, false, place, reason);
    return false;
}

void faults_warn(Faults *faults, Place place, const char *format, ...)
{
    char reason[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(reason, sizeof reason, format, arguments);
    va_end(arguments);
    faults->warning_count++;
    keep(faults, true, place, reason);
}

void faults_free(Faults *faults)
{
    free(faults->kept);
    *faults = (Faults){0};
}

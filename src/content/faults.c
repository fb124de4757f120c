#include "content/faults.h"

#include "base/text.h"

#include <stdlib.h>

static void keep(Faults *faults, bool is_warning, Place place, const char *reason)
{
    if (faults->kept == NULL) {
        faults->kept = calloc(FAULTS_KEPT_MAX, sizeof *faults->kept);
    }
    if (faults->kept == NULL || faults->kept_count == FAULTS_KEPT_MAX) {
        return;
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

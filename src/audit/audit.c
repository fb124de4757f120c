#include "audit/audit.h"

#include "sim/inspection.h"

void audit_catalogue(const Catalogue *catalogue, Faults *faults)
{
    audit_pictures(catalogue, faults);
    audit_texts(catalogue, faults);
    audit_cells(catalogue, faults);
    audit_perks(catalogue, faults);
    audit_triggers(catalogue, faults);
    audit_scenes(catalogue, faults);
    audit_limits(catalogue, faults);
    if (audit_road(catalogue, faults)) {
        inspect_catalogue(catalogue, faults);
    }
}

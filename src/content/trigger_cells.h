/* The `when` and `do` cells of a trigger, to and from text. */
#ifndef CONTENT_TRIGGER_CELLS_H
#define CONTENT_TRIGGER_CELLS_H

#include "content/trigger.h"

extern const ColumnType column_when;  /* When */
extern const ColumnType column_deeds; /* TriggerDeeds */

#endif

/* The cells of a choice that have forms of their own. */
#ifndef CONTENT_SCENE_CELLS_H
#define CONTENT_SCENE_CELLS_H

#include "content/scene.h"

extern const ColumnType column_outcome;    /* SceneOutcome */
extern const ColumnType column_requisites; /* Requisites, whose kinds are settled by linking */
extern const ColumnType column_check;      /* SceneCheck */
extern const ColumnType column_per_cent;   /* as column_int, and a % may follow */

#endif

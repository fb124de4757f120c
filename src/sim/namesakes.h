/* Several rows of the monster table can share a name, which then means the first. */
#ifndef SIM_NAMESAKES_H
#define SIM_NAMESAKES_H

#include "content/catalogue.h"

/* Whether two rows have the same name and figures. */
bool monsters_are_twins(const Monster *monster, const Monster *namesake);

/* `asked` is what found the monster. If that is its name, and another of that name has other
 * figures, adds a warning that says how to ask for it. */
void monster_note_namesakes(const Catalogue *catalogue, const char *asked, const Monster *monster,
                            Faults *notes);

#endif

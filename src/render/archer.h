/* Puts a missile weapon in a monster's hands. A picture with `data-shooting` lays down its arms and
 * takes the pose in assets/art/shooting; any other is given the weapon alone. */
#ifndef RENDER_ARCHER_H
#define RENDER_ARCHER_H

#include "battle/profile.h"
#include "render/painter.h"

enum {
    ARCHER_PART_COUNT = 3
};

/* As profile_figure, but a monster has a `weapon` too while it holds one that it shoots or throws.
 * A mod's own picture is taken to show the weapon that the monster starts with. */
Figure archer_figure(const Mods *mods, const Profile *profile, int set);

/* The mods' pictures for the pose and the weapon, with NULL for each that is the game's own. */
void archer_sources(const Mods *mods, const char *weapon,
                    const ModPicture *sources[static ARCHER_PART_COUNT]);

/* Whether the picture is drawn with that weapon already. `svg` may be NULL, here and below. */
bool archer_is_drawn(const char *svg, const char *weapon);

/* The picture in its shooting pose, for the caller to free; NULL if it has none. */
char *archer_pose(const Painter *painter, const char *svg, const char *weapon);

/* Draws the weapon over a figure that has no pose, and returns the same surface. */
SDL_Surface *archer_arm(const Painter *painter, SDL_Surface *figure, const char *weapon);

#endif

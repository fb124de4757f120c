/* Lists of things to be had, and what one of them would do for the chosen hero. */
#ifndef SCREENS_CAMPAIGN_CAMP_APPRAISAL_H
#define SCREENS_CAMPAIGN_CAMP_APPRAISAL_H

#include "screens/campaign/camp/camp.h"

typedef struct {
    const char *title;
    const char *blank; /* for an empty list */
    int count;
    const Find *finds;
    const int *copies; /* NULL for the shop's wares, which never run out */
} Listing;

/* With what the shop asks or else what it offers. */
void appraisal_list(const Camp *camp, Ui *ui, Box rest, Listing listing);

/* Its name and what it does, and the hero's figures as they are and as they would be. */
void appraisal_describe(const Camp *camp, Ui *ui, Box rest, Find find);

/* A button, off the bottom of `*rest`, for each place where the hero could keep the item. */
void appraisal_offer_niches(const Camp *camp, Ui *ui, Box *rest, const Item *item, int deed);

/* The stash, and the chosen thing in it with all that can be done with it. */
void appraisal_describe_stash(const Camp *camp, Ui *ui, Box box, bool is_for_selling);
bool appraisal_chosen_in_stash(const Camp *camp, Find *find);
int appraisal_stack_count(const Camp *camp);

void appraisal_describe_spell(const Camp *camp, Ui *ui, Box *rest, const Spell *spell,
                              const Potency *potency);

/* "Level 3 spell, 8 mana" */
const char *words_school(Ui *ui, const Spell *spell);

#endif

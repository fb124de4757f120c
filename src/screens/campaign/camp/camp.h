/* What the pages of the camp share. A page offers deeds; each is tried on a copy of the campaign to
 * find whether its button is disabled and why, and the same code then does it in earnest. */
#ifndef SCREENS_CAMPAIGN_CAMP_CAMP_H
#define SCREENS_CAMPAIGN_CAMP_CAMP_H

#include "campaign/shop.h"
#include "screens/campaign/journey.h"
#include "screens/common/campaign_panels.h"
#include "screens/common/perk_chooser.h"

enum {
    CAMP_SIDE_WIDTH = 290,
    CAMP_DETAIL_WIDTH = 350,
    CAMP_ROW_HEIGHT = 28,
    CAMP_BUTTON_HEIGHT = 40,
    CAMP_UNDO_MAX = 32,
};

enum {
    CAMP_PAGE = 1,
    CAMP_HERO,
    CAMP_VACANCY,
    CAMP_ROW,
    CAMP_SHELF,
    CAMP_FILTER, /* the argument is whether to show every ware */
    CAMP_SHEET,
    CAMP_STEWARD,
    CAMP_UNDO,
    CAMP_ASK_TO_DISMISS,
    CAMP_CLOSE,

    /* Deeds, which change the campaign. Those without a note use the chosen hero and row. */
    DEED_RESTORE_ALL,
    DEED_REST,
    DEED_TEMPLE,  /* the argument is the hero */
    DEED_RATIONS, /* how many */
    DEED_TAKE,    /* the niche */
    DEED_GIVE,    /* the niche */
    DEED_SHARE_OUT,
    DEED_IDENTIFY,
    DEED_SELL,
    DEED_BUY, /* the niche, or NONE for the stash */
    DEED_BUY_AND_STUDY,
    DEED_STUDY,  /* the place in the stash */
    DEED_CHOOSE, /* the spell's place in the catalogue */
    DEED_PERKS,  /* the camp's `perk_order` */
    DEED_RECRUIT,
    DEED_DISMISS,
    DEED_MOVE, /* by how many places */
};

typedef struct {
    Journey *journey;
    int page;
    int hero;
    int row;              /* of the page's list */
    Shelf shelf;          /* SHELF_COUNT is the party's own stash, for selling */
    bool shows_all_wares; /* and not only those that the chosen hero can use */
    PerkChooser perks;
    PerkOrder perk_order;

    /* The campaign as it was before each deed that can be undone, the latest last. */
    int past_count;
    Campaign past[CAMP_UNDO_MAX];
} Camp;

typedef struct {
    const char *name;
    const char *purpose;
    bool needs_camp;
    void (*describe)(const Camp *camp, Ui *ui, Box box);
    int (*row_count)(const Camp *camp); /* NULL if it has no list */

    /* The thing in the chosen row, if there is one. NULL if its rows are not things. */
    bool (*chosen_find)(const Camp *camp, Find *find);
} CampPage;

extern const CampPage fireside_page;
extern const CampPage gear_page;
extern const CampPage shop_page;
extern const CampPage spell_page;
extern const CampPage company_page;
extern const CampPage perk_page;

static inline const Campaign *camp_campaign(const Camp *camp)
{
    return &camp->journey->file.campaign;
}

static inline const Hero *camp_hero(const Camp *camp)
{
    return &camp_campaign(camp)->party.heroes[camp->hero];
}

static inline HeroView camp_view(const Camp *camp, const Hero *hero)
{
    return (HeroView){camp_campaign(camp)->catalogue, camp_campaign(camp)->party.rules, hero};
}

static inline Trainee camp_trainee(const Camp *camp, int hero)
{
    const Campaign *campaign = camp_campaign(camp);
    return (Trainee){campaign->catalogue, &campaign->party, campaign, hero};
}

/* Does a deed to `campaign`, a copy that is spoilt if it fails. Either way `outcome` says what came
 * of it. */
bool camp_do(const Camp *camp, Campaign *campaign, int deed, int argument, Error *outcome);

/* Gives a widget a deed, and disables it with the reason if that would fail. Returns it. */
Widget *camp_offer(const Camp *camp, Ui *ui, Widget *widget, int deed, int argument);

/* A button for a deed, off the bottom of `*rest`. With KEY_ENTER it is the gold one. */
Widget *camp_button(const Camp *camp, Ui *ui, Box *rest, const char *label, Key key, int deed,
                    int argument);

/* A card for each hero, to choose it by. Each is marked with its use for `offered`, if given. */
void camp_describe_strip(const Camp *camp, Ui *ui, Box box, const Find *offered);

/* The page's list of rows, scrolled to the chosen one. */
ListView camp_list(const Camp *camp, Ui *ui, Box box, int row_count);

/* Whether the hero could use it or learn from it, as far as anyone knows. */
bool camp_suits(const Campaign *campaign, int hero, Find find);

/* What is shown of the chosen shelf. Free it with wares_free. Returns how many are left out. */
int camp_wares(const Camp *camp, Wares *wares);

/* The place in the stash of the thing in the chosen row of its stacks. */
int camp_chosen_in_stash(const Camp *camp);

/* The ware in the chosen row of the chosen shelf. False if the shelf is bare. */
bool camp_chosen_ware(const Camp *camp, Find *find);

#endif

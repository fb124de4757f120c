/* A party in the making: the state of the creation screen, its undo history, and its file. The
 * party is always fit to fight, so it can be saved at any moment. */
#ifndef SCREENS_PARTIES_DRAFT_H
#define SCREENS_PARTIES_DRAFT_H

#include "game/screen.h"
#include "party/reckon.h"
#include "screens/common/panels.h"
#include "screens/common/perk_chooser.h"
#include "store/save_stamp.h"

typedef enum {
    STEP_CLASS,
    STEP_LOOK,
    STEP_GEAR,
    STEP_SPELLS,
    STEP_PERKS,
    STEP_REVIEW,
    STEP_PARTY,
    STEP_COUNT,
} DraftStep;

/* The actions of the screen's frame. A step numbers its own from FIRST_STEP_ACTION. */
enum {
    DRAFT_GO_TO_STEP = 1,
    DRAFT_NEXT,
    DRAFT_BACK,
    DRAFT_DISCARD,
    DRAFT_UNDO,
    DRAFT_RANDOMISE,
    DRAFT_CHOOSE_HERO,
    DRAFT_ADD_HERO,
    FIRST_STEP_ACTION,
};

enum {
    DRAFT_HISTORY_MAX = 32,
    DRAFT_TUMBLE_TICKS = 36,
};

/* How the class table is being looked at. */
typedef struct {
    const HeroClass *studied; /* NULL for the hero's own */
    int sort_column;
    bool is_reversed;
    bool shows_results;
} ClassStudy;

typedef struct {
    Party party;
    int hero;
    DraftStep step;
} DraftMoment;

typedef struct {
    const Catalogue *catalogue;
    const char *player_folder;
    Random random;

    Party party;
    int hero;
    DraftStep step;
    DraftMoment history[DRAFT_HISTORY_MAX];
    int history_count;

    char path[PATH_SIZE]; /* empty until it is first saved */
    SaveStamp stamp;
    bool is_unsaved;
    int ticks_to_save;

    bool is_for_campaign;
    bool is_for_perks; /* it was opened at that step, and has not left it */
    bool is_typing;
    char typed[NAME_SIZE]; /* may be blank, which a name may not */
    int picked_stat;       /* the first of two to swap, or NONE */
    bool sets_by_hand;
    int tumble_ticks;
    ClassStudy study;
    PerkChooser perks;
    Slot slot;
    int circle; /* which school and level of spells is shown */
} Draft;

const Hero *draft_hero(const Draft *draft);
Reckoning draft_reckoning(const Draft *draft);
HeroView draft_view(const Draft *draft, const Hero *hero);
void draft_show(Draft *draft, int hero, DraftStep step);

/* Every change goes through one of these two, so that it can be undone and will be saved. */
Party *draft_change_party(Draft *draft);
Hero *draft_change_hero(Draft *draft);

/* Takes the hero in place of the one being edited if `is_sound`, and otherwise shows the error. */
bool draft_adopt(Draft *draft, Game *game, bool is_sound, const Hero *hero, const Error *error);
void draft_undo(Draft *draft);

/* After a hero is given gear that the player did not pick: cuts it down to the purse, and says so.
 */
void draft_economise(Draft *draft, Game *game, int hero);

/* What the name field shows, and an edit to it. The field names the party on its own step, and
 * otherwise the hero. A run of edits is one change. */
const char *draft_name_text(const Draft *draft);
void draft_type_name(Draft *draft, const char *text);

/* These change a hero that the caller has made, or got from draft_change_hero. */
void draft_pick_name(Draft *draft, Hero *hero);
void draft_pick_look(Draft *draft, Hero *hero);
bool draft_pick_class(Draft *draft, Hero *hero, Error *error);

/* A fresh roll with a look and a name. */
bool draft_make_hero(Draft *draft, Hero *hero, Error *error);

/* Has the party saved shortly. */
void draft_note_change(Draft *draft);

/* Does nothing if there is nothing new to save. */
bool draft_save(Draft *draft, Error *error);

#endif

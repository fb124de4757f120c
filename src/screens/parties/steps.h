/* The steps of party creation, each of which fills the middle of the screen. */
#ifndef SCREENS_PARTIES_STEPS_H
#define SCREENS_PARTIES_STEPS_H

#include "screens/parties/draft.h"

typedef struct {
    const char *name;
    void (*describe)(const Draft *draft, Ui *ui, Box box);
    void (*act)(Draft *draft, Game *game,
                const Activation *activation); /* NULL if it has no actions */
    void (*randomise)(Draft *draft, Game *game);
    const char *randomise_help;
    bool (*has_choices)(const Draft *draft); /* if not, it is passed over; NULL if it always has */
    void (*focus)(const Draft *draft, Game *game); /* when it is turned to by name; may be NULL */
} StepType;

extern const StepType class_step;
extern const StepType look_step;
extern const StepType gear_step;
extern const StepType spells_step;
extern const StepType perks_step;
extern const StepType review_step;
extern const StepType party_step;

/* The class step has two working parts, the roll and the table. */
enum {
    ROLL_PICK = FIRST_STEP_ACTION,
    ROLL_AGAIN,
    ROLL_TOGGLE_HAND,
    ROLL_LOWER,
    ROLL_RAISE,
    CLASS_STUDY,
    CLASS_CHOOSE,
    CLASS_ARRANGE,
    CLASS_SORT,
    CLASS_TOGGLE_RESULTS,
};

void roll_panel_describe(const Draft *draft, Ui *ui, Box box, const HeroClass *studied);
void roll_panel_act(Draft *draft, Game *game, const Activation *activation);
void class_table_describe(const Draft *draft, Ui *ui, Box box, const HeroClass *studied);

/* Between a class and its row of the table, as that is now sorted. */
int class_table_row(const Draft *draft, const HeroClass *hero_class);
const HeroClass *class_table_class(const Draft *draft, int row);

#endif

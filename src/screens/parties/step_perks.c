/* The perks that a hero's level has brought it. */
#include "screens/parties/steps.h"

#include "party/perks.h"
#include "screens/codex/codex.h"

static Trainee trainee_of(const Draft *draft)
{
    return (Trainee){draft->catalogue, &draft->party, NULL, draft->hero};
}

static void describe(const Draft *draft, Ui *ui, Box box)
{
    perk_chooser_describe(&draft->perks, trainee_of(draft), ui, box);
}

static void focus(const Draft *draft, Game *game)
{
    perk_chooser_focus(&draft->perks, trainee_of(draft), game);
}

static void act(Draft *draft, Game *game, const Activation *activation)
{
    if (activation->action == PERKS_LOOK_UP) {
        codex_open_perk(game, activation->argument);
        return;
    }
    PerkOrder order;
    if (!perk_chooser_act(&draft->perks, trainee_of(draft), game, activation, &order)) {
        return;
    }
    Party party = draft->party;
    Error outcome;
    if (perk_order_do(order, draft->catalogue, &party, draft->hero, &outcome)) {
        *draft_change_party(draft) = party;
    }
    screen_notice(game, "%s", outcome.message);
    focus(draft, game);
}

static bool has_choices(const Draft *draft)
{
    return draft_hero(draft)->perk_count > 0 || trainee_choices(trainee_of(draft)) > 0;
}

/* Any that the hero can take, or NULL. */
static const Perk *draw_perk(Reckoning reckoning, Random *random)
{
    const HeroTables *tables = &reckoning.catalogue->heroes;
    const Perk *drawn = NULL;
    int seen = 0;
    for (int i = 0; i < tables->perk_count; i++) {
        if (perks_can_take(reckoning, &tables->perks[i], NULL) &&
            random_below(random, ++seen) == 0) {
            drawn = &tables->perks[i];
        }
    }
    return drawn;
}

static void randomise(Draft *draft, Game *game)
{
    if (!has_choices(draft)) {
        screen_notice(game, "%s has no perk to choose", draft_hero(draft)->name);
        return;
    }
    Hero *hero = draft_change_hero(draft);
    const Reckoning reckoning = draft_reckoning(draft);
    hero->perk_count = 0;
    for (const Perk *perk; (perk = draw_perk(reckoning, &draft->random)) != NULL;) {
        perks_take(draft->catalogue, hero, reckoning.level, perk, NULL);
    }
}

const StepType perks_step = {.name = "Perks",
                             .describe = describe,
                             .act = act,
                             .randomise = randomise,
                             .randomise_help = "Any perks that the hero can take.",
                             .has_choices = has_choices,
                             .focus = focus};

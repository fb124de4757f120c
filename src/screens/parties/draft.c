#include "screens/parties/draft.h"

#include "party/gear.h"
#include "party/purse.h"
#include "party/recruit.h"
#include "party/spellbook.h"
#include "store/party_file.h"
#include "view/looks.h"

#include <string.h>

enum {
    /* Long enough that typing a name is one write. */
    SAVE_DELAY_TICKS = TICKS_PER_SECOND / 2,
    /* The last dyes of hair and skin are fanciful, and are left to be chosen on purpose. */
    NATURAL_DYES = 6,
};

const Hero *draft_hero(const Draft *draft)
{
    return &draft->party.heroes[draft->hero];
}

Reckoning draft_reckoning(const Draft *draft)
{
    const Hero *hero = draft_hero(draft);
    return reckoning_of(draft->catalogue, hero, hero_level(draft->party.rules.levels, hero));
}

HeroView draft_view(const Draft *draft, const Hero *hero)
{
    return (HeroView){draft->catalogue, draft->party.rules, hero};
}

void draft_show(Draft *draft, int hero, DraftStep step)
{
    draft->hero = hero;
    draft->step = step;
    draft->is_typing = false;
    draft->picked_stat = NONE;
    draft->study.studied = NULL;
    draft->perks = (PerkChooser){0};
}

void draft_note_change(Draft *draft)
{
    draft->is_unsaved = true;
    draft->ticks_to_save = SAVE_DELAY_TICKS;
}

Party *draft_change_party(Draft *draft)
{
    if (draft->history_count == DRAFT_HISTORY_MAX) {
        draft->history_count--;
        memmove(draft->history, draft->history + 1, sizeof draft->history - sizeof(DraftMoment));
    }
    draft->history[draft->history_count++] = (DraftMoment){draft->party, draft->hero, draft->step};
    draft->is_typing = false;
    draft_note_change(draft);
    return &draft->party;
}

Hero *draft_change_hero(Draft *draft)
{
    return &draft_change_party(draft)->heroes[draft->hero];
}

bool draft_adopt(Draft *draft, Game *game, bool is_sound, const Hero *hero, const Error *error)
{
    if (!is_sound) {
        screen_notice(game, "Not allowed: %s", error->message);
        return false;
    }
    /* New stats can raise prices, and a kit that nobody chose must not run the party into debt. */
    const bool may_economise = hero->hero_class != draft_hero(draft)->hero_class ||
                               gear_is_suggested(draft->catalogue, hero);
    Hero *adopted = draft_change_hero(draft);
    *adopted = *hero;
    adopted->spells = spellbook_refitted(draft_reckoning(draft));
    if (may_economise) {
        draft_economise(draft, game, draft->hero);
    }
    return true;
}

void draft_economise(Draft *draft, Game *game, int hero)
{
    if (purse_economise(draft->catalogue, &draft->party, hero)) {
        recruit_repack(draft->catalogue, draft->party.rules, &draft->party.heroes[hero]);
        screen_notice(game, "The purse is low, so %s has a cheaper kit",
                      draft->party.heroes[hero].name);
    }
}

void draft_undo(Draft *draft)
{
    const DraftMoment *moment = &draft->history[--draft->history_count];
    draft->party = moment->party;
    draft_show(draft, moment->hero, moment->step);
    draft_note_change(draft);
}

static char *edited_name(const Draft *draft, Party *party)
{
    return draft->step == STEP_PARTY ? party->name : party->heroes[draft->hero].name;
}

const char *draft_name_text(const Draft *draft)
{
    if (draft->is_typing) {
        return draft->typed;
    }
    return draft->step == STEP_PARTY ? draft->party.name : draft_hero(draft)->name;
}

void draft_type_name(Draft *draft, const char *text)
{
    if (!draft->is_typing) {
        draft_change_party(draft);
        draft->is_typing = true;
    }
    text_copy(draft->typed, sizeof draft->typed, text);
    char copy[NAME_SIZE];
    text_copy(copy, sizeof copy, text);
    const char *name = text_trim(copy);
    const char *before = edited_name(draft, &draft->history[draft->history_count - 1].party);
    text_copy(edited_name(draft, &draft->party), NAME_SIZE, name_check(name, NULL) ? name : before);
    draft_note_change(draft);
}

void draft_pick_name(Draft *draft, Hero *hero)
{
    /* The heads alternate, a man's and then a woman's. */
    const bool is_woman = hero->look.head % 2 == 1;
    text_copy(hero->name, sizeof hero->name,
              recruit_random_name(draft->catalogue, &draft->party, is_woman, &draft->random));
}

void draft_pick_look(Draft *draft, Hero *hero)
{
    Look *look = &hero->look;
    look->head = (int8_t)random_below(&draft->random, HEAD_COUNT);
    look->hair = (int8_t)random_below(&draft->random, NATURAL_DYES);
    look->skin = (int8_t)random_below(&draft->random, NATURAL_DYES);
    look->cloth = (int8_t)random_below(&draft->random, PALETTE_SIZE);
    look->accent = (int8_t)random_below(&draft->random, PALETTE_SIZE);
    draft_pick_name(draft, hero);
}

static bool party_has_class(const Party *party, const HeroClass *hero_class)
{
    for (int i = 0; i < party->count; i++) {
        if (party->heroes[i].hero_class == hero_class) {
            return true;
        }
    }
    return false;
}

bool draft_pick_class(Draft *draft, Hero *hero, Error *error)
{
    const HeroTables *tables = &draft->catalogue->heroes;
    const HeroClass *chosen = hero->hero_class;
    int seen = 0;
    for (int i = 0; i < tables->class_count; i++) {
        if (!party_has_class(&draft->party, &tables->classes[i]) &&
            random_below(&draft->random, ++seen) == 0) {
            chosen = &tables->classes[i];
        }
    }
    return recruit_reroll(hero, &draft->random, error) &&
           recruit_arrange(draft->catalogue, draft->party.rules, hero, chosen, error);
}

bool draft_make_hero(Draft *draft, Hero *hero, Error *error)
{
    if (!recruit_new(draft->catalogue, draft->party.rules, &draft->random, hero, error)) {
        return false;
    }
    draft_pick_look(draft, hero);
    return true;
}

bool draft_save(Draft *draft, Error *error)
{
    if (!draft->is_unsaved) {
        return true;
    }
    draft->is_unsaved =
        !party_file_keep(draft->player_folder, &draft->party, draft->path, &draft->stamp, error);
    return !draft->is_unsaved;
}

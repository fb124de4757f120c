#include "screens/battle/spell_bar.h"

#include "battle/skill_names.h"
#include "rules/manoeuvre.h"
#include "view/icons.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOMY_COLUMNS = 6, /* any more, and names are cut short in the least window */
    LEVELS = 10,
    WORDS_SIZE = 4 * NAME_SIZE,
};

_Static_assert((int)TALENTS_MAX <= (int)ABILITIES_MAX, "the bar holds every skill");

bool ability_is_in_group(const Ability *ability, AbilityGroup group)
{
    const bool is_item = ability->kind == ABILITY_ITEM || ability->kind == ABILITY_POTION;
    return group == (is_item ? ABILITIES_ITEMS : ABILITIES_SPELLS);
}

bool choices_stand_together(const Choice *a, const Choice *b)
{
    return a->order == b->order;
}

static Choice choice_of_ability(const Previewer *previewer, int index)
{
    static const char *const SCHOOLS[] = {
        [SCHOOL_NONE] = "Powers", [SCHOOL_MAGE] = "Mage", [SCHOOL_CLERIC] = "Cleric"};
    const Ability *ability = &previewer_creature(previewer)->profile->abilities[index];
    const Spell *spell = battle_spell(&previewer->battle, ability->spell.index);
    Choice choice = {index, ability->item[0] != '\0' ? ability->item : spell->name,
                     icon_of_ability(previewer->catalogue, ability, spell),
                     .refusal = ability_check(&previewer->battle, previewer->who, index)};
    if (ability_is_in_group(ability, ABILITIES_ITEMS)) {
        choice.family = ability->kind == ABILITY_POTION ? "Potions" : "Wands and scrolls";
        choice.order = ability->kind != ABILITY_POTION;
    } else if (ability_is_move(ability)) {
        choice.family = "Moves";
        choice.order = -1;
    } else {
        choice.family = SCHOOLS[spell->school];
        choice.level = spell->school == SCHOOL_NONE ? 0 : spell->level;
        choice.order = (int)spell->school * LEVELS + choice.level;
    }
    return choice;
}

static Choice choice_of_talent(const Previewer *previewer, int index)
{
    const Skill skill = previewer_creature(previewer)->profile->talents[index].skill;
    const SkillWords words = skill_wording(skill);
    Feat feat;
    return (Choice){index, words.label, words.icon, previewer_find_feat(previewer, skill, &feat),
                    .family = "Skills"};
}

static int compare_choices(const void *first, const void *second)
{
    const Choice *a = first;
    const Choice *b = second;
    return a->order != b->order ? a->order - b->order : a->index - b->index;
}

static void list_all(SpellBar *bar, const Previewer *previewer)
{
    const Profile *profile = previewer_creature(previewer)->profile;
    bar->count = 0;
    for (int i = 0; i < profile->talent_count && bar->group == ABILITIES_SKILLS; i++) {
        bar->choices[bar->count++] = choice_of_talent(previewer, i);
    }
    for (int i = 0; i < profile->ability_count; i++) {
        if (ability_is_in_group(&profile->abilities[i], bar->group)) {
            bar->choices[bar->count++] = choice_of_ability(previewer, i);
        }
    }
    qsort(bar->choices, (size_t)bar->count, sizeof bar->choices[0], compare_choices);
}

static void arrange(SpellBar *bar)
{
    bar->columns = 0;
    for (int i = 0; i < bar->count; i++) {
        Choice *choice = &bar->choices[i];
        const bool follows = i > 0 && choices_stand_together(choice - 1, choice);
        choice->row = follows ? (choice[-1].row + 1) % bar->rows : 0;
        bar->columns += choice->row == 0;
        choice->column = bar->columns - 1;
    }
}

void spell_bar_open(SpellBar *bar, const Previewer *previewer, AbilityGroup group, int wished)
{
    *bar = (SpellBar){.is_open = true, .group = group, .slot = NONE};
    list_all(bar, previewer);
    do {
        bar->rows++;
        arrange(bar);
    } while (bar->columns > ROOMY_COLUMNS && bar->rows < SPELL_BAR_ROWS_MAX);
    spell_bar_search(bar, previewer, "");
    for (int i = 0; i < bar->count; i++) {
        bar->focus = bar->choices[i].index == wished ? i : bar->focus;
    }
}

/* The better it fits the greater: the whole name, its start, the starts of words, or any part. */
typedef enum {
    FIT_NONE,
    FIT_WITHIN,
    FIT_WORDS,
    FIT_START,
    FIT_WHOLE,
} Fit;

static Fit fit_of(const Choice *choice, const char *search)
{
    char name[WORDS_SIZE];
    char words[WORDS_SIZE];
    char wanted[WORDS_SIZE];
    text_fold(name, sizeof name, choice->name);
    text_format(words, sizeof words, " %s %s %.0d", name, choice->family, choice->level);
    text_fold(words, sizeof words, words);
    text_fold(wanted, sizeof wanted, search);
    char *rest = text_trim(wanted);
    if (strncmp(name, rest, strlen(rest)) == 0) {
        return strcmp(name, rest) == 0 ? FIT_WHOLE : FIT_START;
    }
    /* An apostrophe parts words, since names have curly ones and keyboards straight ones. */
    Fit fit = FIT_WORDS;
    for (const char *word; (word = text_split(&rest, " '")) != NULL;) {
        char start[WORDS_SIZE];
        text_format(start, sizeof start, " %s", word);
        if (strstr(words, start) == NULL) {
            fit = FIT_WITHIN;
            if (strstr(name, word) == NULL) {
                return FIT_NONE;
            }
        }
    }
    return fit;
}

void spell_bar_search(SpellBar *bar, const Previewer *previewer, const char *search)
{
    text_copy(bar->search, sizeof bar->search, search);
    list_all(bar, previewer);
    const int all = bar->count;
    int best = 0;
    bar->count = 0;
    bar->focus = NONE;
    for (int i = 0; i < all; i++) {
        const Fit fit = fit_of(&bar->choices[i], search);
        const int merit = 2 * (int)fit + (bar->choices[i].refusal == ALLOWED);
        if (fit != FIT_NONE) {
            bar->focus = merit > best ? bar->count : bar->focus;
            best = int_max(best, merit);
            bar->choices[bar->count++] = bar->choices[i];
        }
    }
    arrange(bar);
}

void spell_bar_step(SpellBar *bar, Direction direction)
{
    if (bar->focus == NONE) {
        return;
    }
    const Square way = square_step(square_at(0, 0), direction);
    const Choice from = bar->choices[bar->focus];
    const int column = (from.column + way.x + bar->columns) % bar->columns;
    bar->focus = (bar->focus + way.y + bar->count) % bar->count;
    for (int i = 0; i < bar->count && way.x != 0; i++) {
        if (bar->choices[i].column == column && bar->choices[i].row <= from.row) {
            bar->focus = i;
        }
    }
}

#include "content/perk.h"

#include "content/hero_tables.h"

enum {
    USUAL_WEIGHT = 50
};

static const char *const suits[] = {"anyone",   "melee",  "shield",  "two hands", "unarmoured",
                                    "missiles", "spells", "prayers", "magic"};
static const Vocabulary suits_words = VOCABULARY(suits);

static const Column columns[] = {
    {COLUMN("id", Perk, id, column_id)},
    {COLUMN("name", Perk, name, column_text), .is_required = true},
    {COLUMN("icon", Perk, icon, column_id)},
    {COLUMN_INT("level", Perk, level, 1, LEVEL_MAX)},
    {COLUMN_WORDS("skills", Perk, skills, skill_words)},
    {COLUMN_WORDS("any_skill", Perk, any_skill, skill_words)},
    {COLUMN("callings", Perk, callings, column_stock)},
    {COLUMN("classes", Perk, classes, column_stock)},
    {COLUMN("after", Perk, after.id, column_id)},
    {COLUMN("affect", Perk, affect.id, column_id)},
    {COLUMN("spell", Perk, spell.id, column_id)},
    {COLUMN_INT("uses", Perk, uses, 0, 99)},
    {COLUMN_LADDER("hp", Perk, boons[BOON_HP], 0, 99)},
    {COLUMN_LADDER("mana", Perk, boons[BOON_MANA], 0, 99)},
    {COLUMN_LADDER("grace", Perk, boons[BOON_GRACE], 0, 99)},
    {COLUMN_LADDER("natural_ac", Perk, boons[BOON_NATURAL_AC], 0, 20)},
    {COLUMN_LADDER("speed", Perk, boons[BOON_SPEED], 0, 12)},
    {COLUMN_LADDER("initiative", Perk, boons[BOON_INITIATIVE], 0, 10)},
    {COLUMN_LADDER("half_attacks", Perk, boons[BOON_HALF_ATTACKS], 0, 4)},
    {COLUMN_LADDER("half_shots", Perk, boons[BOON_HALF_SHOTS], 0, 4)},
    {COLUMN_LADDER("backstab", Perk, boons[BOON_BACKSTAB], 0, 5)},
    {COLUMN_LADDER("spell_dice", Perk, boons[BOON_SPELL_DICE], 0, 20)},
    {COLUMN_WORD("suits", Perk, suits, suits_words)},
    {COLUMN_INT("weight", Perk, weight, 0, 100)},
    {COLUMN("text", Perk, text, column_text)},
};

static bool is_lasting(const Perk *perk)
{
    bool has_boon = false;
    for (Boon boon = 0; boon < BOON_COUNT; boon++) {
        for (int step = 0; step < perk->boons[boon].count; step++) {
            has_boon |= perk->boons[boon].steps[step].value != 0;
        }
    }
    return has_boon || perk->affect.id[0] != '\0';
}

static bool settle(void *row, const void *before, Error *error)
{
    (void)before;
    const Perk *perk = row;
    if (perk_is_move(perk) && is_lasting(perk)) {
        return error_set(error, "a perk is a move or lasts, so one with a spell can have no %s",
                         perk->affect.id[0] != '\0' ? "affect" : "figure such as hp");
    }
    return perk_is_move(perk) || is_lasting(perk) ||
           error_set(error, "a perk needs an affect, a spell, or a figure such as hp");
}

static const Perk blank = {.level = 1, .weight = USUAL_WEIGHT};

const Schema perk_schema = {SCHEMA("perk", Perk, columns), .blank = &blank, .settle = settle};

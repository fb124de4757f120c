#include "content/perk_words.h"

static const struct {
    const char *subject;
    const char *sign;
    bool is_in_halves;
} BOON_WORDS[BOON_COUNT] = {
    [BOON_HP] = {"Hit points", "+", false},
    [BOON_MANA] = {"Mana", "+", false},
    [BOON_GRACE] = {"Grace", "+", false},
    [BOON_NATURAL_AC] = {"Natural Ac is better by", "", false},
    [BOON_SPEED] = {"Squares a turn", "+", false},
    [BOON_INITIATIVE] = {"Initiative", "+", false},
    [BOON_HALF_ATTACKS] = {"Blows a round", "+", true},
    [BOON_HALF_SHOTS] = {"Shots a round", "+", true},
    [BOON_BACKSTAB] = {"Backstab multiplier", "+", false},
    [BOON_SPELL_DICE] = {"The most dice of a spell", "+", false},
};

static void add_sentence(Explanation *words, const char *sentence)
{
    if (sentence[0] != '\0') {
        text_join(words->text, sizeof words->text, " ", sentence);
    }
}

/* "Hit points +4, +8 at level 10." The steps that a hero of that level is past are left out. */
static void add_boon(Explanation *words, Boon boon, const Ladder *ladder, int level)
{
    char steps[DESCRIPTION_SIZE] = "";
    for (int i = 0; i < ladder->count; i++) {
        const int value = (int)ladder->steps[i].value;
        if ((i + 1 < ladder->count && ladder->steps[i + 1].from <= level) ||
            (value == 0 && steps[0] == '\0')) {
            continue;
        }
        text_append(steps, sizeof steps, "%s%s%g", steps[0] == '\0' ? "" : ", ",
                    BOON_WORDS[boon].sign, BOON_WORDS[boon].is_in_halves ? value / 2.0 : value);
        if (ladder->steps[i].from > level) {
            text_append(steps, sizeof steps, " at level %d", ladder->steps[i].from);
        }
    }
    if (steps[0] != '\0') {
        add_sentence(words, BOON_WORDS[boon].subject);
        text_append(words->text, sizeof words->text, " %s.", steps);
    }
}

/* Its own words come first, and then those that hold the figures. */
Explanation explain_perk(const Catalogue *catalogue, const Perk *perk, int level)
{
    const Rulebook *book = &catalogue->book;
    const Potency at_level = {.level = level};
    const Potency *potency = level > 0 ? &at_level : NULL;
    Explanation words = {""};
    add_sentence(&words, perk->text);
    if (perk->affect.index != NONE) {
        add_sentence(
            &words,
            explain_affect(catalogue, book, &book->affects[perk->affect.index], potency).text);
    }
    for (Boon boon = 0; boon < BOON_COUNT; boon++) {
        add_boon(&words, boon, &perk->boons[boon], int_max(level, perk->level));
    }
    if (perk_is_move(perk)) {
        const Spell *spell = &book->spells[perk->spell.index];
        add_sentence(&words, explain_spell(catalogue, book, spell, potency).text);
        if (perk->uses == 1) {
            add_sentence(&words, "Once a battle.");
        } else if (perk->uses > 1) {
            text_append(words.text, sizeof words.text, " %d times a battle.", perk->uses);
        }
    }
    return words;
}

/* What comes before the entry at `place` in a list such as "a, b or c". */
static const char *joint(int place, int count)
{
    if (place == 0) {
        return " ";
    }
    return place + 1 < count ? ", " : " or ";
}

Explanation explain_any_skill(const Catalogue *catalogue, Skills skills)
{
    Explanation words = {""};
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skills_have(skills, skill)) {
            text_join(words.text, sizeof words.text, " or ", catalogue->heroes.skills[skill].name);
        }
    }
    return words;
}

Explanation explain_perk_needs(const Catalogue *catalogue, const Perk *perk)
{
    const HeroTables *tables = &catalogue->heroes;
    Explanation words;
    char *text = words.text;
    text_format(text, sizeof words.text, "Level %d.",
                int_max(perk->level, tables->rules.levels_per_perk));
    const int callings = perk->callings.count;
    const int count = callings + perk->classes.count;
    for (int i = 0; i < count; i++) {
        text_append(text, sizeof words.text, "%s%s%s%s", joint(i, count),
                    i < callings
                        ? tables->callings[perk->callings.entries[i].row.index].name
                        : tables->classes[perk->classes.entries[i - callings].row.index].name,
                    i + 1 == callings ? " calling" : "", i + 1 == count ? "." : "");
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        if (skills_have(perk->skills, skill)) {
            text_append(text, sizeof words.text, " Needs %s.", tables->skills[skill].name);
        }
    }
    if (perk->any_skill != 0) {
        text_append(text, sizeof words.text, " Needs %s.",
                    explain_any_skill(catalogue, perk->any_skill).text);
    }
    if (perk->after.index != NONE) {
        text_append(text, sizeof words.text, " After %s.", tables->perks[perk->after.index].name);
    }
    return words;
}

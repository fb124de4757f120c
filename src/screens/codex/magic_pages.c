/* Spells and affects, which lead to one another through their effects. */
#include "screens/codex/writing.h"

#include "content/explanation.h"

static const char *const SCHOOLS[] = {
    [SCHOOL_NONE] = "Power", [SCHOOL_MAGE] = "Mage spell", [SCHOOL_CLERIC] = "Prayer"};

typedef enum {
    NATURE_TRAIT,
    NATURE_BOON,
    NATURE_HARM,
} Nature;

static const char *const NATURES[] = {"Trait", "Boon", "Affliction"};

static bool effects_name_affect(const Effects *effects, int affect)
{
    for (int i = 0; i < effects->count; i++) {
        const Effect *effect = &effects->list[i];
        if (effect->kind != EFFECT_LOSE && effect->affect.id[0] != '\0' &&
            effect->affect.index == affect) {
            return true;
        }
    }
    return false;
}

static bool effects_name_spell(const Effects *effects, int spell)
{
    for (int i = 0; i < effects->count; i++) {
        if (effects->list[i].spell.id[0] != '\0' && effects->list[i].spell.index == spell) {
            return true;
        }
    }
    return false;
}

/* Each once, however many effects name it. */
static void write_consequences(Article *article, const Effects *effects)
{
    const Rulebook *book = &article->catalogue->book;
    article_heading(article, "Summons");
    for (int row = 0; row < article->catalogue->monster_count; row++) {
        if (effects_summon(effects, &article->catalogue->monsters[row])) {
            article_link(article, (Link){SECTION_MONSTERS, row}, "");
        }
    }
    article_heading(article, "Leads to");
    for (int affect = 0; affect < book->affect_count; affect++) {
        if (effects_name_affect(effects, affect)) {
            article_link(article, (Link){SECTION_AFFECTS, affect}, "");
        }
    }
    for (int spell = 0; spell < book->spell_count; spell++) {
        if (effects_name_spell(effects, spell)) {
            article_link(article, (Link){SECTION_SPELLS, spell}, "");
        }
    }
}

static int spell_count(const Catalogue *catalogue)
{
    return catalogue->book.spell_count;
}

static void summarise_spell(const Catalogue *catalogue, int row, Summary *summary)
{
    const Spell *spell = &catalogue->book.spells[row];
    summary->name = spell->name;
    summary->icon = spell->icon;
    text_copy(summary->kind, sizeof summary->kind,
              spell->grip != GRIP_NONE       ? "A move, which a perk gives"
              : spell->school == SCHOOL_NONE ? "The power of a monster, an item or a trap"
                                             : SCHOOLS[spell->school]);
    summary_cell(summary, 0, "%s", spell->grip != GRIP_NONE ? "Move" : SCHOOLS[spell->school]);
    summary_amount(summary, spell->level);
    summary_amount(summary, spell->cost);
    summary_amount(summary, spell_delay(spell));
    summary_cell(summary, 0, "%s",
                 spell->save == SAVE_NONE ? "·"
                                          : term_capitalised(save_words.words[spell->save]).text);
}

static bool monster_casts(const Catalogue *catalogue, int row, int spell)
{
    return stock_has(&catalogue->monsters[row].spells, spell);
}

static bool class_is_born_with(const Catalogue *catalogue, int row, int spell)
{
    return stock_has(&catalogue->heroes.classes[row].inborn_spells, spell);
}

static bool class_can_learn(const Catalogue *catalogue, int row, int spell)
{
    const School school = catalogue->book.spells[spell].school;
    return school != SCHOOL_NONE &&
           skills_have(catalogue->heroes.classes[row].skills,
                       school == SCHOOL_CLERIC ? SKILL_PRAYING : SKILL_SPELLCASTING);
}

static bool is_marked_for(const Catalogue *catalogue, int row, int spell)
{
    return flags_share_declared(&catalogue->book.spells[spell].only,
                                &catalogue->monsters[row].flags);
}

static bool item_casts(const Catalogue *catalogue, int row, int spell)
{
    return catalogue->items[row].spell.index == spell;
}

static bool affect_casts(const Catalogue *catalogue, int row, int spell)
{
    return effects_name_spell(&catalogue->book.affects[row].effects, spell);
}

static bool perk_makes(const Catalogue *catalogue, int row, int spell)
{
    return perk_is_move(&catalogue->heroes.perks[row]) &&
           catalogue->heroes.perks[row].spell.index == spell;
}

static void write_spell_page(Article *article, int row)
{
    const Spell *spell = &article->catalogue->book.spells[row];
    char text[2 * DESCRIPTION_SIZE];
    article_text(article, "%s",
                 explain_spell(article->catalogue, &article->catalogue->book, spell, NULL).text);
    spell_describe_aim(spell, NULL, text, sizeof text);
    article_text(article, SPAN_MUTED "%s", text);
    if (spell->school != SCHOOL_NONE) {
        const int pace = article->catalogue->heroes.rules.levels_per_spell_level;
        article_text(article, SPAN_MUTED "A hero can learn it from level %d.",
                     int_max(spell->level - 1, 0) * pace + 1);
    }
    write_consequences(article, &spell->effects);
    article_heading(article, "Works on");
    write_links(article, SECTION_MONSTERS, is_marked_for, row);
    article_heading(article, "Its other form");
    write_spell(article, spell->twin.index, NULL);
    article_heading(article, "Comes from");
    write_links(article, SECTION_PERKS, perk_makes, row);
    write_links(article, SECTION_AFFECTS, affect_casts, row);
    write_links(article, SECTION_ITEMS, item_casts, row);
    article_heading(article, "Inborn in");
    write_links(article, SECTION_CLASSES, class_is_born_with, row);
    article_heading(article, "Can be learnt by");
    write_links(article, SECTION_CLASSES, class_can_learn, row);
    article_heading(article, "Cast by");
    write_links(article, SECTION_MONSTERS, monster_casts, row);
}

static const char *school_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(SCHOOLS) ? SCHOOLS[option] : NULL;
}

static bool has_school(const Catalogue *catalogue, int row, int option)
{
    return (int)catalogue->book.spells[row].school == option;
}

static const char *level_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    static const char *const names[] = {"Level 1", "Level 2", "Level 3", "Level 4", "Level 5",
                                        "Level 6", "Level 7", "Level 8", "Level 9"};
    return option < COUNT_OF(names) ? names[option] : NULL;
}

static bool has_level(const Catalogue *catalogue, int row, int option)
{
    return catalogue->book.spells[row].level == option + 1;
}

const SectionType spell_section = {
    .name = "Spells",
    .noun = "Spell",
    .icon = "cast",
    .columns =
        {
            {"School", "Mage spells cost mana, and prayers grace.", .width = 90, .is_words = true},
            {"Level", "A new level of spells opens as a hero rises.", .width = 56,
             .lowest_first = true},
            {"Cost", "In a hero's mana or grace.", .width = 56},
            {"Delay", "How much later in the round it lands. Damage before then loses it.",
             .width = 56},
            {"Save", "The saving throw that resists it.", .width = 70, .is_words = true},
        },
    .facets = {{"School", "Who can cast it?", school_option, has_school},
               {"Level", "Of what level is it?", level_option, has_level}},
    .row_count = spell_count,
    .summarise = summarise_spell,
    .write = write_spell_page,
};

static bool monster_has(const Catalogue *catalogue, int row, int affect)
{
    return stock_has(&catalogue->monsters[row].affects, affect);
}

static bool class_has(const Catalogue *catalogue, int row, int affect)
{
    const HeroClass *hero_class = &catalogue->heroes.classes[row];
    return stock_has(&hero_class->affects, affect) ||
           stock_has(&catalogue->heroes.callings[hero_class->calling.index].affects, affect);
}

static bool item_gives(const Catalogue *catalogue, int row, int affect)
{
    return catalogue->items[row].affect.index == affect;
}

static bool perk_gives(const Catalogue *catalogue, int row, int affect)
{
    return catalogue->heroes.perks[row].affect.index == affect;
}

static bool skill_gives(const Catalogue *catalogue, int row, int affect)
{
    return catalogue->heroes.skills[row].affect.index == affect;
}

static bool spell_gives(const Catalogue *catalogue, int row, int affect)
{
    return effects_name_affect(&catalogue->book.spells[row].effects, affect);
}

static bool affect_gives(const Catalogue *catalogue, int row, int affect)
{
    return row != affect && effects_name_affect(&catalogue->book.affects[row].effects, affect);
}

static bool spell_cures(const Catalogue *catalogue, int row, int affect)
{
    const Effect *cure = effects_find(&catalogue->book.spells[row].effects, EFFECT_CURE);
    return cure != NULL && (cure->to & catalogue->book.affects[affect].tags) != 0;
}

/* A trait is what some monster or class is born with. */
static Nature nature_of(const Catalogue *catalogue, int affect)
{
    bool is_inborn = false;
    for (int row = 0; row < catalogue->monster_count && !is_inborn; row++) {
        is_inborn = monster_has(catalogue, row, affect);
    }
    for (int row = 0; row < catalogue->heroes.class_count && !is_inborn; row++) {
        is_inborn = class_has(catalogue, row, affect);
    }
    if (catalogue->book.affects[affect].is_harmful) {
        return NATURE_HARM;
    }
    return is_inborn ? NATURE_TRAIT : NATURE_BOON;
}

static int affect_count(const Catalogue *catalogue)
{
    return catalogue->book.affect_count;
}

static void summarise_affect(const Catalogue *catalogue, int row, Summary *summary)
{
    static const Tone tones[] = {TONE_PLAIN, TONE_GOOD, TONE_BAD};
    const Affect *affect = &catalogue->book.affects[row];
    const Nature nature = nature_of(catalogue, row);
    summary->name = affect->name;
    summary->icon = affect->icon;
    text_copy(summary->kind, sizeof summary->kind, NATURES[nature]);
    summary_cell(summary, 0, "%s", NATURES[nature])->tone = tones[nature];
    summary_cell(summary, 0, "%s", affect->code)->tone = TONE_MUTED;
}

static void write_affect_page(Article *article, int row)
{
    const Affect *affect = &article->catalogue->book.affects[row];
    article_text(article, "%s",
                 explain_affect(article->catalogue, &article->catalogue->book, affect, NULL).text);
    write_consequences(article, &affect->effects);
    article_heading(article, "Comes from");
    write_links(article, SECTION_SPELLS, spell_gives, row);
    write_links(article, SECTION_AFFECTS, affect_gives, row);
    write_links(article, SECTION_SKILLS, skill_gives, row);
    write_links(article, SECTION_PERKS, perk_gives, row);
    for (Section section = SECTION_WEAPONS; section <= SECTION_ITEMS; section++) {
        write_links(article, section, item_gives, row);
    }
    article_heading(article, "Cured by");
    write_links(article, SECTION_SPELLS, spell_cures, row);
    article_heading(article, "Has a bonus against");
    write_links(article, SECTION_MONSTERS, affect_favours_against, row);
    article_heading(article, "Inborn in");
    write_links(article, SECTION_CLASSES, class_has, row);
    write_links(article, SECTION_MONSTERS, monster_has, row);
}

static const char *nature_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(NATURES) ? NATURES[option] : NULL;
}

static bool has_nature(const Catalogue *catalogue, int row, int option)
{
    return (int)nature_of(catalogue, row) == option;
}

const SectionType affect_section = {
    .name = "Conditions",
    .noun = "Condition",
    .icon = "hold",
    .columns =
        {
            {"Kind", "A trait is inborn; boons and afflictions are brought on.", .width = 90,
             .is_words = true},
            {"Published as", "What the published monster table calls it.", .width = 210,
             .is_words = true},
        },
    .facets = {{"Kind", "How does it come about?", nature_option, has_nature}},
    .row_count = affect_count,
    .summarise = summarise_affect,
    .write = write_affect_page,
};

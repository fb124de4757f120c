/* Classes, skills, and each calling's row of each experience table. */
#include "party/gear.h"
#include "party/muster.h"
#include "screens/codex/writing.h"
#include "screens/common/panels.h"

enum {
    EARLY_LEVEL = 5,
    MIDDLE_LEVEL = 10,
    AVERAGE_STAT = 10,
};

static int class_count(const Catalogue *catalogue)
{
    return catalogue->heroes.class_count;
}

static void summarise_modifier(Summary *summary, int modifier, const char *zero)
{
    Cell *cell = summary_cell(summary, modifier, "%s%s", modifier > 0 ? "+" : "",
                              modifier == 0 ? zero : term_number(modifier).text);
    cell->tone = tone_of_sign(modifier);
}

static void summarise_class(const Catalogue *catalogue, int row, Summary *summary)
{
    const HeroClass *hero_class = &catalogue->heroes.classes[row];
    Hero model = {.hero_class = hero_class};
    gear_suggest(catalogue, &model);
    summary->name = hero_class->name;
    summary->figure = muster_figure(&model);
    text_format(summary->kind, sizeof summary->kind, "Its calling is %s",
                hero_calling(catalogue, &model)->name);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        summarise_modifier(summary, hero_class->modifiers[stat], "·");
    }
    summarise_modifier(summary, hero_class_net(hero_class), "0");
    Term skills;
    words_of_skills(catalogue, hero_class->skills, skills.text, sizeof skills.text);
    summary_cell(summary, 0, "%s", term_capitalised(skills.text).text)->tone = TONE_MUTED;
}

static void write_nature(Article *article, const HeroClass *hero_class)
{
    const struct {
        const char *name;
        const char *span;
        const Vocabulary *vocabulary;
        uint32_t set;
    } facts[] = {
        {"Attack types", SPAN_BOLD, &tag_words, hero_class->attack_types},
        {"Restrictions", SPAN_BAD, &restriction_words, hero_class->restrictions},
        {"Immune to", SPAN_GOOD, &tag_words, hero_class->immunities},
        {"Protected from", SPAN_GOOD, &tag_words, hero_class->protections},
        {"Vulnerable to", SPAN_BAD, &tag_words, hero_class->vulnerabilities},
    };
    char text[3 * DESCRIPTION_SIZE] = "";
    for (int i = 0; i < COUNT_OF(facts); i++) {
        const bool is_empty = facts[i].set == 0;
        text_append(text, sizeof text, "%s%s: %s%s" SPAN_END, i == 0 ? "" : "\n", facts[i].name,
                    is_empty ? SPAN_MUTED : facts[i].span,
                    is_empty ? "none" : term_set(facts[i].vocabulary, facts[i].set).text);
    }
    article_heading(article, "Nature");
    write_flags(article, &hero_class->flags);
    write_flags(article, &article->catalogue->heroes.callings[hero_class->calling.index].flags);
    article_text(article, "%s", text);
    article_text(article, "Natural AC %s, and %d Food.%s", term_number(hero_class->natural_ac).text,
                 hero_class->food,
                 hero_class->is_hardy ? " Con improves its saves against wands and spells." : "");
}

static void write_affects(Article *article, const Stock *affects)
{
    for (int i = 0; i < affects->count; i++) {
        write_affect(article, affects->entries[i].row.index);
    }
}

static bool is_skill_of(const Catalogue *catalogue, int skill, int hero_class)
{
    return skills_have(catalogue->heroes.classes[hero_class].skills, (Skill)skill);
}

static void write_class(Article *article, int row)
{
    const HeroTables *tables = &article->catalogue->heroes;
    const HeroClass *hero_class = &tables->classes[row];
    article_text(article, "%s", hero_class->text);
    write_nature(article, hero_class);
    write_affects(article, &hero_class->affects);
    write_affects(article, &tables->callings[hero_class->calling.index].affects);
    write_stock(article, SECTION_SPELLS, &hero_class->inborn_spells);
    article_heading(article, "Skills");
    write_links(article, SECTION_SKILLS, is_skill_of, row);
    article_heading(article, "Levels, THAC0 and saves");
    for (int table = 0; table < tables->level_table_count; table++) {
        const Link link = link_to_levels(article->catalogue, table, hero_class->calling.index);
        if (section_holds(article->catalogue, link)) {
            article_link(article, link, tables->level_tables[table].name);
        }
    }
    article_heading(article, "Suggested kit");
    write_stock(article, SECTION_ITEMS, &hero_class->kit);
    write_perks_of_class(article, row);
}

const SectionType class_section = {
    .name = "Classes",
    .noun = "Class",
    .icon = "crown",
    .columns =
        {
            {"Str", "Strength: hitting, damage and load.", .width = 32},
            {"Dex", "Dexterity: AC, missiles, initiative and move.", .width = 32},
            {"Con", "Constitution: hit points.", .width = 32},
            {"Int", "Intelligence: learning mage spells.", .width = 32},
            {"Wis", "Wisdom: grace, and learning prayers.", .width = 32},
            {"Pow", "Power: mana and grace.", .width = 32},
            {"Cha", "Charisma: prices, singing and oratory.", .width = 32},
            {"Net", "The sum of its modifiers.", .width = 32},
            {"Skills", "Besides those that every class has.", .width = 252, .is_words = true},
        },
    .row_count = class_count,
    .summarise = summarise_class,
    .write = write_class,
};

static int skill_count(const Catalogue *catalogue)
{
    (void)catalogue;
    return SKILL_COUNT;
}

static bool has_skill(const Catalogue *catalogue, int hero_class, int skill)
{
    return is_skill_of(catalogue, skill, hero_class);
}

static void summarise_skill(const Catalogue *catalogue, int row, Summary *summary)
{
    const SkillRow *skill = &catalogue->heroes.skills[row];
    const char *use = skill_is_action((Skill)row) ? "An action" : "Always at work";
    int classes = 0;
    for (int i = 0; i < catalogue->heroes.class_count; i++) {
        classes += has_skill(catalogue, i, row);
    }
    summary->name = skill->name;
    summary->icon = skill->icon;
    text_copy(summary->kind, sizeof summary->kind, use);
    summary_cell(summary, 0, "%s", use);
    summary_number(summary, classes);
}

static bool ladder_steps_at(const Ladder *ladder, int level)
{
    return level == 1 || ladder_at(ladder, level) != ladder_at(ladder, level - 1);
}

static void write_growth(Article *article, const SkillRow *skill)
{
    article_heading(article, "By level");
    if (skill->attack[0] != '\0') {
        article_table_head(article, "From level\tDamage\tCounts as magic");
    } else if (skill->amount.count > 1) {
        article_table_head(article, "From level\tRegains");
    }
    for (int level = 1; level <= LEVEL_MAX; level++) {
        if (skill->attack[0] != '\0' && (ladder_steps_at(&skill->damage_bonus, level) ||
                                         ladder_steps_at(&skill->plus, level))) {
            const Dice dice = dice_plus(skill->damage, ladder_at(&skill->damage_bonus, level));
            article_table_row(article, "%d\t%s\t%+d", level, dice_text(dice).text,
                              ladder_at(&skill->plus, level));
        } else if (skill->amount.count > 1 && ladder_steps_at(&skill->amount, level)) {
            article_table_row(article, "%d\t%d", level, ladder_at(&skill->amount, level));
        }
    }
}

static bool perk_needs(const Catalogue *catalogue, int perk, int skill)
{
    return skills_have(catalogue->heroes.perks[perk].skills, (Skill)skill);
}

static void write_skill(Article *article, int row)
{
    const SkillRow *skill = &article->catalogue->heroes.skills[row];
    article_text(article, "%s", skill->text);
    if (skill->chance > 0) {
        article_text(article,
                     "Works " SPAN_BOLD "%d%%" SPAN_END " of the time, with %d%% more for each "
                     "point of %s over %d, and %d%% for each level that the hero has over what it "
                     "is up against.",
                     skill->chance, skill->per_stat, stat_name(skill->stat), AVERAGE_STAT,
                     skill->per_level);
    }
    if (skill->range > 1) {
        article_text(article, "Reaches %d squares.", skill->range);
    }
    article_heading(article, "Leads to");
    write_affect(article, skill->affect.index);
    article_heading(article, "Classes that have it");
    write_links(article, SECTION_CLASSES, has_skill, row);
    article_heading(article, "Perks that need it");
    write_links(article, SECTION_PERKS, perk_needs, row);
    write_growth(article, skill);
}

const SectionType skill_section = {
    .name = "Skills",
    .noun = "Skill",
    .icon = "star",
    .columns = {{"Use", "An action is chosen from Skill in battle.", .width = 150,
                 .is_words = true},
                {"Classes", "How many classes have it.", .width = 80}},
    .row_count = skill_count,
    .summarise = summarise_skill,
    .write = write_skill,
};

/* One calling on one table. */
typedef struct {
    const LevelTable *table;
    int calling;
    const LevelRow *row; /* NULL if the table lacks the calling */
} Career;

static int career_count(const Catalogue *catalogue)
{
    return catalogue->heroes.level_table_count * catalogue->heroes.calling_count;
}

static Career career_at(const Catalogue *catalogue, int row)
{
    const HeroTables *tables = &catalogue->heroes;
    Career career = {.table = &tables->level_tables[row / tables->calling_count],
                     .calling = row % tables->calling_count};
    career.row = levels_row(career.table, tables->callings[career.calling].id);
    return career;
}

static bool has_career(const Catalogue *catalogue, int row)
{
    return career_at(catalogue, row).row != NULL;
}

static int64_t score_at(const LevelRow *row, int level)
{
    return level <= row->level_count ? row->scores[level - 1] : 0;
}

static void summarise_career(const Catalogue *catalogue, int row, Summary *summary)
{
    const Career career = career_at(catalogue, row);
    summary->name = catalogue->heroes.callings[career.calling].name;
    summary->icon = "scroll";
    text_format(summary->kind, sizeof summary->kind, "On the table of %s", career.table->name);
    summary_cell(summary, 0, "%s", career.table->name);
    summary_number(summary, career.row->level_count);
    summary_amount(summary, score_at(career.row, EARLY_LEVEL));
    summary_amount(summary, score_at(career.row, MIDDLE_LEVEL));
}

static bool follows_calling(const Catalogue *catalogue, int hero_class, int calling)
{
    return catalogue->heroes.classes[hero_class].calling.index == calling;
}

static void write_career(Article *article, int row)
{
    const Career career = career_at(article->catalogue, row);
    const Calling *calling = &article->catalogue->heroes.callings[career.calling];
    article_heading(article, "Followed by");
    write_links(article, SECTION_CLASSES, follows_calling, career.calling);
    article_heading(article, "Each level, with its saves on a d20");
    article_table_head(article, "Level\tScore\tWc\tAttacks\tPoison\tStone\tWand\tBreath\tSpell");
    for (int level = 1; level <= career.row->level_count; level++) {
        Term saves = {""};
        for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
            text_append(saves.text, sizeof saves.text, "\t%d",
                        ladder_at(&calling->saves[kind], level));
        }
        article_table_row(article, "%d\t%s\t%d\t%s%s", level,
                          term_number(score_at(career.row, level)).text,
                          ladder_at(&calling->wc, level),
                          sheet_rate(ladder_at(&calling->rate, level)).text, saves.text);
    }
}

const SectionType level_section = {
    .name = "Levels",
    .noun = "Calling",
    .icon = "scroll",
    .columns =
        {
            {"Table", "A party chooses its experience table.", .width = 170, .is_words = true},
            {"Levels", "How far the table goes.", .width = 60},
            {"Level 5", "The score that level 5 needs.", .width = 90, .lowest_first = true},
            {"Level 10", "The score that level 10 needs.", .width = 90, .lowest_first = true},
        },
    .row_count = career_count,
    .holds = has_career,
    .summarise = summarise_career,
    .write = write_career,
};

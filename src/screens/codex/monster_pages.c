/* The monsters: every published column, and the rest of what they are in battle. */
#include "screens/codex/writing.h"

#include <string.h>

/* The peoples whom the original favours against certain monsters. No class is a gnome. */
static const struct {
    const char *name;
    Flags flags;
} PEOPLES[] = {
    {"Rangers", FLAG_RANGER_DAMAGE},
    {"Dwarves", FLAG_DWARF_TO_HIT | FLAG_DWARF_GNOME_DEFENSE},
    {"Gnomes", FLAG_GNOME_TO_HIT | FLAG_DWARF_GNOME_DEFENSE | FLAG_GNOME_DEFENSE},
};

static const char *const FOOTPRINTS[] = {"1×1", "2×1", "1×2", "2×2"};

static int row_count(const Catalogue *catalogue)
{
    return catalogue->monster_count;
}

static void summarise(const Catalogue *catalogue, int row, Summary *summary)
{
    const Monster *monster = &catalogue->monsters[row];
    const char *size = monster->is_large ? "Large" : "Small";
    summary->name = monster_name(monster);
    summary->figure = monster_figure(monster);
    text_format(summary->kind, sizeof summary->kind, "%s, fills %s", size,
                FOOTPRINTS[monster->footprint]);
    summary_cell(summary, row, "%s", monster->key)->tone = TONE_MUTED;
    summary_number(summary, monster->hp);
    summary_number(summary, monster->ac);
    summary_number(summary, monster->thac0);
    summary_dice(summary, monster->damage);
    summary_cell(summary, 0, "%s %s", size, FOOTPRINTS[monster->footprint]);
}

static void write_attacks(Article *article, const Monster *monster)
{
    char second[NAME_SIZE] = "";
    if (monster->second_attacks > 0) {
        text_format(second, sizeof second, SPAN_BOLD "%d × %s" SPAN_END, monster->second_attacks,
                    dice_text(monster->second_damage).text);
    }
    article_heading(article, "Attacks and gear");
    if (monster->attacks > 0 && dice_max(monster->damage) > 0) {
        article_text(article, "Each round: " SPAN_BOLD "%d × %s" SPAN_END "%s%s.", monster->attacks,
                     dice_text(monster->damage).text, second[0] != '\0' ? " and " : "", second);
    } else if (second[0] != '\0') {
        article_text(article, "Each round: %s.", second);
    }
    if (monster->backstab > 1) {
        article_text(article, "Backstabs for %d times the damage.", monster->backstab);
    }
    if (monster->weapon.index != NONE) {
        article_link(article, link_to_item(article->catalogue, monster->weapon.index), "in hand");
    }
    if (monster->armour.index != NONE) {
        article_link(article, link_to_item(article->catalogue, monster->armour.index), "worn");
    }
    write_stock(article, SECTION_ITEMS, &monster->gear);
}

static bool weapon_favours_against(const Catalogue *catalogue, int item, int monster)
{
    const Item *weapon = &catalogue->items[item];
    return weapon->affect.index != NONE &&
           affect_favours_against(catalogue, monster, weapon->affect.index);
}

static bool spell_singles_out(const Catalogue *catalogue, int row, int monster)
{
    const Spell *spell = &catalogue->book.spells[row];
    return flags_share_declared(&spell->only, &catalogue->monsters[monster].flags) ||
           effects_single_out(&spell->effects, &catalogue->monsters[monster]);
}

static bool spell_summons(const Catalogue *catalogue, int row, int monster)
{
    return effects_summon(&catalogue->book.spells[row].effects, &catalogue->monsters[monster]);
}

static bool affect_summons(const Catalogue *catalogue, int row, int monster)
{
    return effects_summon(&catalogue->book.affects[row].effects, &catalogue->monsters[monster]);
}

static void write_banes(Article *article, int row)
{
    static const struct {
        Flags flags;
        const char *text;
    } banes[] = {
        {FLAG_RANGER_DAMAGE, "Rangers do it more damage."},
        {FLAG_DWARF_TO_HIT, "Dwarves hit it more often."},
        {FLAG_GNOME_TO_HIT, "Gnomes hit it more often."},
        {FLAG_DWARF_GNOME_DEFENSE, "It finds dwarves and gnomes hard to hit."},
        {FLAG_GNOME_DEFENSE, "It finds gnomes hard to hit."},
        {FLAG_PERSON, "Spells that take only a person work on it."},
    };
    Term text = {""};
    for (int i = 0; i < COUNT_OF(banes); i++) {
        if ((article->catalogue->monsters[row].flags.own & banes[i].flags) != 0) {
            text_join(text.text, sizeof text.text, " ", banes[i].text);
        }
    }
    article_heading(article, "What helps against it");
    article_text(article, "%s", text.text);
    write_links(article, SECTION_WEAPONS, weapon_favours_against, row);
    write_links(article, SECTION_SPELLS, spell_singles_out, row);
}

static void write_battle_figures(Article *article, const Monster *monster)
{
    article_heading(article, "In battle");
    article_figure(article, "Rear AC", "%s", term_number(monster->rear_ac).text);
    article_figure(article, "Move", "%d", monster->move);
    article_figure(article, "Hit Dice", "%d", monster->hit_dice);
    article_figure(article, "Morale", "%d", monster->morale);
    article_figure(article, "Score", "%s", term_number(monster->score).text);
    article_heading(article, "Saves on a d20");
    for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
        article_figure(article, save_words.words[kind], "%d",
                       monster->saves[kind] - monster->save_bonus);
    }
}

static void write_published_figures(Article *article, const Monster *monster)
{
    char strength[ID_SIZE];
    strength_format(monster->strength, strength, sizeof strength);
    article_heading(article, "Abilities");
    article_figure(article, "Str", "%s", strength);
    article_figure(article, "Dex", "%d", monster->dexterity);
    article_figure(article, "Con", "%d", monster->constitution);
    article_figure(article, "Int", "%d", monster->intelligence);
    article_figure(article, "Wis", "%d", monster->wisdom);
    article_figure(article, "Cha", "%d", monster->charisma);
    article_heading(article, "Class levels and experience");
    article_figure(article, "Cleric", "%d", monster->cleric_level);
    article_figure(article, "Druid", "%d", monster->druid_level);
    article_figure(article, "Fighter", "%d", monster->fighter_level);
    article_figure(article, "Paladin", "%d", monster->paladin_level);
    article_figure(article, "Ranger", "%d", monster->ranger_level);
    article_figure(article, "Magic-user", "%d", monster->magic_user_level);
    article_figure(article, "Thief", "%d", monster->thief_level);
    article_figure(article, "Monk", "%d", monster->monk_level);
    article_figure(article, "NPC Exp", "%s", term_number(monster->npc_exp).text);
}

static void write_appearances(Article *article, int row)
{
    const Catalogue *catalogue = article->catalogue;
    article_heading(article, "In the campaign");
    for (int i = 0; i < catalogue->encounter_count; i++) {
        const Encounter *encounter = &catalogue->encounters[i];
        if (catalogue_encounter_has(catalogue, encounter, row)) {
            write_encounter(article, encounter);
        }
    }
}

static bool is_namesake(const Catalogue *catalogue, int row, int monster)
{
    return row != monster &&
           strcmp(catalogue->monsters[row].name, catalogue->monsters[monster].name) == 0;
}

static void write(Article *article, int row)
{
    const Monster *monster = &article->catalogue->monsters[row];
    write_flags(article, &monster->flags);
    write_attacks(article, monster);
    article_heading(article, "Affects");
    for (int i = 0; i < monster->affects.count; i++) {
        write_affect(article, monster->affects.entries[i].row.index);
    }
    article_heading(article, "Spells");
    write_stock(article, SECTION_SPELLS, &monster->spells);
    write_banes(article, row);
    write_battle_figures(article, monster);
    write_published_figures(article, monster);
    write_appearances(article, row);
    article_heading(article, "Summoned by");
    write_links(article, SECTION_SPELLS, spell_summons, row);
    write_links(article, SECTION_AFFECTS, affect_summons, row);
    article_heading(article, "Others of this name");
    write_links(article, SECTION_MONSTERS, is_namesake, row);
}

static const char *size_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    static const char *const names[] = {"Small", "Large"};
    return option < COUNT_OF(names) ? names[option] : NULL;
}

static bool has_size(const Catalogue *catalogue, int row, int option)
{
    return catalogue->monsters[row].is_large == (option == 1);
}

static const char *footprint_option(const Catalogue *catalogue, int option)
{
    (void)catalogue;
    return option < COUNT_OF(FOOTPRINTS) ? FOOTPRINTS[option] : NULL;
}

static bool has_footprint(const Catalogue *catalogue, int row, int option)
{
    return (int)catalogue->monsters[row].footprint == option;
}

static const char *affect_option(const Catalogue *catalogue, int option)
{
    return option < catalogue->book.affect_count ? catalogue->book.affects[option].name : NULL;
}

static bool has_affect(const Catalogue *catalogue, int row, int option)
{
    return stock_has(&catalogue->monsters[row].affects, option);
}

/* The peoples, and then every item; those that favour nobody are never offered. */
static const char *bonus_option(const Catalogue *catalogue, int option)
{
    const int item = option - COUNT_OF(PEOPLES);
    if (item < 0) {
        return PEOPLES[option].name;
    }
    return item < catalogue->item_count ? catalogue->items[item].name : NULL;
}

static bool suffers_bonus(const Catalogue *catalogue, int row, int option)
{
    const int item = option - COUNT_OF(PEOPLES);
    return item < 0 ? (catalogue->monsters[row].flags.own & PEOPLES[option].flags) != 0
                    : weapon_favours_against(catalogue, item, row);
}

const SectionType monster_section = {
    .name = "Monsters",
    .noun = "Monster",
    .icon = "skull",
    .columns =
        {
            {"Key", "Its area and number in the published table.", .width = 62,
             .lowest_first = true},
            {"HP", "Hit points.", .width = 56},
            {"AC", "Armour class, with its gear. Lower is harder to hit.", .width = 50,
             .lowest_first = true},
            {"THAC0", "The d20 that it needs to hit AC 0.", .width = 62, .lowest_first = true},
            {"Damage", "One blow of its first attack, with its gear and Strength.", .width = 80},
            {"Size", "Which of a weapon's dice it takes, and the squares that it fills.",
             .width = 84, .is_words = true},
        },
    .facets =
        {
            {"Size", "Which of a weapon's dice does it take?", size_option, has_size},
            {"Footprint", "What squares does it fill?", footprint_option, has_footprint},
            {"Affect", "Which affect does it have?", affect_option, has_affect},
            {"Bonus", "Who has a bonus against it?", bonus_option, suffers_bonus},
        },
    .row_count = row_count,
    .summarise = summarise,
    .write = write,
};

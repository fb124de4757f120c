/* Monsters and classes, for `show`. */
#include "cli/show.h"

static const void *monster_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->listed_monster_count;
    return catalogue->monsters;
}

static const Affect *monster_affect(const Call *call, const Monster *monster, int entry)
{
    return &call->catalogue->book.affects[monster->affects.entries[entry].row.index];
}

/* As published: "Magic Missile (3)". */
static void spell_entry(const Call *call, const Monster *monster, int entry, char *buffer,
                        size_t size)
{
    const int copies = monster->spells.entries[entry].copies;
    text_copy(buffer, size,
              call->catalogue->book.spells[monster->spells.entries[entry].row.index].name);
    if (copies > 1) {
        text_append(buffer, size, " (%d)", copies);
    }
}

static void monster_cells(const Call *call, const void *row, Grid *grid)
{
    (void)call;
    const Monster *monster = row;
    int spell_count = 0;
    for (int i = 0; i < monster->spells.count; i++) {
        spell_count += monster->spells.entries[i].copies;
    }
    grid_add(grid, "%s", monster->key);
    grid_add(grid, "%d", monster->hp);
    grid_add(grid, "%d", monster->ac);
    grid_add(grid, "%d", monster->thac0);
    grid_add(grid, "%s", dice_text(monster->damage).text);
    grid_add(grid, "%s%s", footprint_words.words[monster->footprint],
             monster->is_large ? " large" : "");
    grid_add_unless_zero(grid, "", spell_count, "");
    grid_add_unless_zero(grid, "", monster->affects.count, "");
}

/* The game's own by their words, and the declared by their ids. */
static json_t *flags_json(const FlagSet *set)
{
    json_t *list = json_array();
    char words[CELL_TEXT_SIZE];
    column_flags.format(NULL, set, words, sizeof words);
    for (char *rest = words[0] != '\0' ? words : NULL; rest != NULL;) {
        json_array_append_new(list, json_string(text_split(&rest, ",")));
    }
    return list;
}

static void show_flags(const Call *call, const FlagSet *set)
{
    char id[ID_SIZE];
    for (const char *rest = set->declared; flags_next(&rest, id);) {
        const DeclaredFlag *flag = catalogue_flag(call->catalogue, id);
        console_say(call->console, "\n%s\n", flag->name);
        if (flag->text[0] != '\0') {
            console_wrap(call->console, 2, flag->text);
        }
    }
}

static json_t *monster_json(const Call *call, const void *row)
{
    const Monster *monster = row;
    json_t *spells = json_array();
    for (int i = 0; i < monster->spells.count; i++) {
        char entry[2 * NAME_SIZE];
        spell_entry(call, monster, i, entry, sizeof entry);
        json_array_append_new(spells, json_string(entry));
    }
    json_t *codes = json_array();
    json_t *names = json_array();
    for (int i = 0; i < monster->affects.count; i++) {
        const Affect *affect = monster_affect(call, monster, i);
        json_array_append_new(codes, json_string(affect->code[0] ? affect->code : affect->id));
        json_array_append_new(names, json_string(affect->name));
    }
    return json_pack("{s:o, s:s, s:i, s:i, s:i, s:i, s:s, s:i, s:s, s:i, s:s, s:b, s:i, s:i, s:o, "
                     "s:o, s:o, s:o}",
                     "full_name", console_json_text(monster_name(monster)), "key", monster->key,
                     "hp", monster->hp, "ac", monster->ac, "rear_ac", monster->rear_ac, "thac0",
                     monster->thac0, "damage", dice_text(monster->damage).text, "attacks",
                     monster->attacks, "second_damage", dice_text(monster->second_damage).text,
                     "second_attacks", monster->second_attacks, "footprint",
                     footprint_words.words[monster->footprint], "large", monster->is_large, "move",
                     monster->move, "score", monster->score, "spells", spells, "affects", codes,
                     "affect_names", names, "flags", flags_json(&monster->flags));
}

static void describe_monster(const Call *call, const void *row)
{
    const Monster *monster = row;
    show_flags(call, &monster->flags);
    for (int i = 0; i < monster->affects.count; i++) {
        show_affect(call, monster_affect(call, monster, i));
    }
}

const Exhibit monster_exhibit = {
    .name = "monsters",
    .schema = &monster_schema,
    .headings = "Key|>Hp|>AC|>THAC0|Damage|Size|>Spells|>Affects",
    .rows = monster_rows,
    .add_cells = monster_cells,
    .to_json = monster_json,
    .describe = describe_monster,
};

static const void *class_rows(const Catalogue *catalogue, int *count)
{
    *count = catalogue->heroes.class_count;
    return catalogue->heroes.classes;
}

static const Calling *class_calling(const Call *call, const HeroClass *hero_class)
{
    return &call->catalogue->heroes.callings[hero_class->calling.index];
}

static void class_cells(const Call *call, const void *row, Grid *grid)
{
    const HeroClass *hero_class = row;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const int modifier = hero_class->modifiers[stat];
        grid_add(grid, "%s%d", modifier > 0 ? "+" : "", modifier);
    }
    const int net = hero_class_net(hero_class);
    char skills[CELL_TEXT_SIZE];
    call_skills_text(call, hero_class->skills, skills, sizeof skills);
    grid_add(grid, "%s%d", net > 0 ? "+" : "", net);
    grid_add(grid, "%s", class_calling(call, hero_class)->name);
    grid_add(grid, "%s", skills);
}

static json_t *class_json(const Call *call, const void *row)
{
    const HeroClass *hero_class = row;
    int modifiers[STAT_COUNT];
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        modifiers[stat] = hero_class->modifiers[stat];
    }
    return json_pack("{s:o, s:i, s:s, s:o}", "modifiers", call_stats_json(modifiers), "net",
                     hero_class_net(hero_class), "calling", class_calling(call, hero_class)->name,
                     "skills", call_skills_json(call, hero_class->skills));
}

static void describe_class(const Call *call, const void *row)
{
    const HeroClass *hero_class = row;
    console_say(call->console, "\nNet %+d.\n", hero_class_net(hero_class));
    console_wrap(call->console, 0, hero_class->text);
    show_flags(call, &hero_class->flags);
}

const Exhibit class_exhibit = {
    .name = "classes",
    .schema = &hero_class_schema,
    .headings = ">Str|>Dex|>Con|>Int|>Wis|>Pow|>Cha|>Net|Calling|Skills",
    .rows = class_rows,
    .add_cells = class_cells,
    .to_json = class_json,
    .describe = describe_class,
};

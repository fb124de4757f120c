#include "party/sheet.h"

#include "party/muster.h"
#include "party/purse.h"

RateText sheet_rate(int halves)
{
    RateText rate;
    text_format(rate.text, sizeof rate.text, "%d%s", halves / 2, halves % 2 == 0 ? "" : ".5");
    return rate;
}

/* Returns the total. */
static int enter(SheetEntry *entry, const char *label, Sum sum, const char *meaning)
{
    entry->label = label;
    text_format(entry->value, sizeof entry->value, "%d", sum.total);
    sum_explain(&sum, entry->sum, sizeof entry->sum);
    text_copy(entry->meaning, sizeof entry->meaning, meaning);
    return sum.total;
}

static void enter_score(Sheet *sheet, Reckoning reckoning, const LevelTable *levels,
                        const LevelRow *row)
{
    SheetEntry *entry = &sheet->entries[ENTRY_SCORE];
    const int64_t score = reckoning.hero->score;
    sheet->level_score = row->scores[sheet->level - 1];
    sheet->next_score = sheet->level < row->level_count ? row->scores[sheet->level] : 0;
    entry->label = "Score";
    text_thousands(entry->value, sizeof entry->value, score);
    text_format(entry->meaning, sizeof entry->meaning,
                "Experience, which sets the level by the %s row of the %s table.", row->label,
                levels->name);
    char number[ID_SIZE];
    text_thousands(number, sizeof number, sheet->level_score);
    text_format(entry->sum, sizeof entry->sum, "Level %d from %s", sheet->level, number);
    if (sheet->next_score > 0) {
        text_thousands(number, sizeof number, sheet->next_score - score);
        text_append(entry->sum, sizeof entry->sum, "; %s more to level %d", number,
                    sheet->level + 1);
    } else {
        text_append(entry->sum, sizeof entry->sum, ", the table's last");
    }
}

static void add_failure(SheetEntry *entry, int chance, const char *cause)
{
    if (chance > 0) {
        text_append(entry->meaning, sizeof entry->meaning, " %s makes %d%% of them fail.", cause,
                    chance);
    }
}

static void enter_pools(Sheet *sheet, Reckoning reckoning)
{
    const Profile *profile = &sheet->profile;
    SheetEntry *entries = sheet->entries;
    sheet->hp = enter(&entries[ENTRY_HP], "Hp", reckon_hp(reckoning),
                      profile->death_rule == DEATH_BLEEDING
                          ? "Hit points. At 0 the hero falls; below that it bleeds until it is "
                            "bandaged, and dies at -10."
                          : "Hit points. At 0 the hero falls, and below that it dies.");
    sheet->mana = enter(&entries[ENTRY_MANA], "Sp", reckon_mana(reckoning),
                        profile->max_mana > 0 ? "Mana, which pays for mage spells."
                                              : "Mana. This hero has no mage spells to pay for.");
    add_failure(&entries[ENTRY_MANA], profile->spell_failure, "Arm");
    sheet->grace = enter(&entries[ENTRY_GRACE], "Grace", reckon_grace(reckoning),
                         profile->max_grace > 0 ? "Grace pays for prayers."
                                                : "This hero has no prayers to pay for.");
    add_failure(&entries[ENTRY_GRACE], profile->prayer_failure, "Low Wis");

    Sum food = {0};
    sum_add(&food, reckoning.hero->hero_class->food, "%s", reckoning.hero->hero_class->name);
    sheet->food = enter(&entries[ENTRY_FOOD], "Food", food,
                        "In a campaign, battles and rest use it up; at 0 the hero starves.");
}

static void show_left(SheetEntry *entry, int left, int most)
{
    if (most > 0 && left != most) {
        text_format(entry->value, sizeof entry->value, "%d/%d", left, most);
    }
}

void sheet_show_remainder(Sheet *sheet, Remainder left)
{
    show_left(&sheet->entries[ENTRY_HP], left.hp, sheet->hp);
    show_left(&sheet->entries[ENTRY_MANA], left.mana, sheet->profile.max_mana);
    show_left(&sheet->entries[ENTRY_GRACE], left.grace, sheet->profile.max_grace);
    Sum food = {0};
    sum_add(&food, sheet->food, "on joining");
    sum_add(&food, left.food - sheet->food, "battles and rest, less rations");
    sheet->food = enter(&sheet->entries[ENTRY_FOOD], "Food", food,
                        "Battles and rest use it up, and then a ration is eaten. At 0 the hero "
                        "loses hit points each round, and does not heal by resting.");
}

static void enter_damage(Sheet *sheet, const Armament *armament)
{
    SheetEntry *entry = &sheet->entries[ENTRY_DAM];
    text_format(entry->sum, sizeof entry->sum, "%s: ", armament->set.name);
    sheet->dam_small = enter(entry, "Dam", armament->small_damage,
                             "The most that one hit can do, to a small target and to a large one.");
    sheet->dam_large = armament->large_damage.total;
    text_append(entry->value, sizeof entry->value, " / %d large", sheet->dam_large);
    text_append(entry->sum, sizeof entry->sum, "; large: ");
    sum_explain(&armament->large_damage, entry->sum, sizeof entry->sum);
}

static void enter_speed(Sheet *sheet, Reckoning reckoning, const Armament *armament)
{
    SheetEntry *entry = &sheet->entries[ENTRY_SPEED];
    const RateText rate = sheet_rate(armament->set.rate);
    sheet->speed = enter(entry, "Speed", reckon_speed(reckoning),
                         "Squares a turn, and in brackets attacks a round.");
    text_append(entry->value, sizeof entry->value, " (%s)", rate.text);
    text_append(entry->sum, sizeof entry->sum, "; attacks: %s (level %d", rate.text, sheet->level);
    if (armament->heft != 0) {
        text_append(entry->sum, sizeof entry->sum, ", and a weapon that is %s for Str %d",
                    armament->heft > 0 ? "light" : "heavy", sheet->stats[STAT_STR]);
    }
    const Boon boon = reckon_rate_boon(&armament->set);
    for (int i = 0; i < reckoning.hero->perk_count; i++) {
        const Perk *perk = reckoning.hero->perks[i];
        if (ladder_at(&perk->boons[boon], sheet->level) > 0) {
            text_append(entry->sum, sizeof entry->sum, ", and %s", perk->name);
        }
    }
    text_append(entry->sum, sizeof entry->sum, ")");
}

static void enter_fighting(Sheet *sheet, Reckoning reckoning)
{
    Armament armament = reckon_armament(reckoning, muster_first_weapon(reckoning.hero));
    const bool has_shield = armament.set.has_shield;
    Sum ac = reckon_ac(reckoning, has_shield);
    const int rear_gap = sheet->profile.rear_ac - ac.total;
    reckon_add_effects(reckoning, EFFECT_AC, 1, &ac);
    reckon_add_effects(reckoning, EFFECT_TO_HIT, -1, &armament.wc);
    reckon_add_effects(reckoning, EFFECT_DAMAGE_BONUS, 1, &armament.small_damage);
    reckon_add_effects(reckoning, EFFECT_DAMAGE_BONUS, 1, &armament.large_damage);
    SheetEntry *entries = sheet->entries;
    sheet->wc = enter(&entries[ENTRY_WC], "Wc", armament.wc,
                      "Weapon class, elsewhere called THAC0; lower is better. A blow lands if a "
                      "d20 is at least this less the target's AC.");
    sheet->ac = enter(&entries[ENTRY_AC], "Ac", ac, "");
    text_format(entries[ENTRY_AC].meaning, sizeof entries[ENTRY_AC].meaning,
                "Armour class; lower is harder to hit. From behind it is %d.",
                sheet->ac + rear_gap);
    sheet->arm = enter(&entries[ENTRY_ARM], "Arm", reckon_arm(reckoning, has_shield),
                       "The percentage taken off physical damage.");
    enter_damage(sheet, &armament);
    enter_speed(sheet, reckoning, &armament);
}

void sheet_explain_stat(const Catalogue *catalogue, Stat stat, int value, char *buffer, size_t size)
{
    const HeroBonus *bonus = &catalogue->heroes.bonuses[int_clamp(value, STAT_MIN, STAT_MAX)];
    const HeroRules *rules = &catalogue->heroes.rules;
    switch (stat) {
    case STAT_STR:
        text_format(buffer, size, "Strength: %+d to hit, %+d damage, and carries %d kg.",
                    bonus->to_hit, bonus->damage, bonus->carry);
        break;
    case STAT_DEX:
        text_format(buffer, size, "Dexterity: AC %+d, initiative and missiles %+d, move %+d.",
                    -bonus->ac, bonus->ac, bonus->speed / rules->speed_per_square);
        break;
    case STAT_CON:
        text_format(buffer, size, "Constitution: %+g hit points a level, to level %d.",
                    bonus->hp / 2.0, rules->dice_levels);
        break;
    case STAT_INT:
        text_format(buffer, size, "Intelligence: a caster learns %d%% of the spells in its books.",
                    bonus->learn);
        break;
    case STAT_WIS:
        text_format(buffer, size, "Wisdom: adds to grace, and learns %d%% of prayers from books.",
                    bonus->learn);
        break;
    case STAT_POW:
        text_format(buffer, size, "Power: %+g mana a level, to level %d; adds to grace.",
                    bonus->mana / 2.0, rules->dice_levels);
        break;
    default:
        text_format(
            buffer, size, "Charisma: pays %d for goods listed at 100; helps singing and oratory.",
            haggler_price(catalogue, (Haggler){.charisma = int_clamp(value, STAT_MIN, STAT_MAX)},
                          100));
        break;
    }
}

static void enter_stats(Sheet *sheet, Reckoning reckoning)
{
    const Hero *hero = reckoning.hero;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        SheetEntry *entry = &sheet->entries[ENTRY_FIRST_STAT + stat];
        const StatRoll *roll = &hero->roll.stats[stat];
        Sum sum = {0};
        sum_add(&sum, roll->value, "%s", roll->dice[0] == 0 ? "given" : "rolled");
        sum_add(&sum, hero->hero_class->modifiers[stat], "%s", hero->hero_class->name);
        sum_reach(&sum, int_clamp(sum.total, STAT_MIN, STAT_MAX), "the limit");
        sum_reach(&sum, hero_stat(hero, stat), "magic");
        sheet->stats[stat] = enter(entry, stat_name(stat), sum, "");
        sheet_explain_stat(reckoning.catalogue, stat, sum.total, entry->meaning,
                           sizeof entry->meaning);
    }
}

static void enter_saves(Sheet *sheet, Reckoning reckoning)
{
    static const char *const labels[SAVE_KIND_COUNT] = {[SAVE_POISON] = "Poison",
                                                        [SAVE_PETRIFY] = "Petrify",
                                                        [SAVE_WAND] = "Wand",
                                                        [SAVE_BREATH] = "Breath",
                                                        [SAVE_SPELL] = "Spell"};
    for (SaveKind kind = SAVE_POISON; kind < SAVE_KIND_COUNT; kind++) {
        Sum save = reckon_save(reckoning, kind);
        sum_add(&save, -sheet->profile.save_bonus, "worn magic");
        reckon_add_effects(reckoning, EFFECT_SAVES, -1, &save);
        enter(&sheet->entries[ENTRY_FIRST_SAVE + kind - SAVE_POISON], labels[kind], save,
              "A saving throw; lower is better. It is made on a d20 of this or more.");
    }
}

bool sheet_make(Sheet *sheet, const Catalogue *catalogue, PartyRules rules, const Hero *hero,
                Error *error)
{
    const LevelRow *row = hero_level_row(rules.levels, hero, error);
    if (row == NULL) {
        return false;
    }
    Reckoning reckoning = reckoning_of(catalogue, hero, levels_level(row, hero->score));
    *sheet = (Sheet){.level = reckoning.level, .skills = hero_skills(hero)};
    if (!muster_hero(reckoning, rules.death_rule, &sheet->profile, error)) {
        return false;
    }
    reckoning.explains = true;
    enter_stats(sheet, reckoning);
    enter_score(sheet, reckoning, rules.levels, row);
    enter_pools(sheet, reckoning);
    enter_fighting(sheet, reckoning);
    enter_saves(sheet, reckoning);
    return true;
}

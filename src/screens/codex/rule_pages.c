/* The rules, a topic to an entry. A blank such as {hp-dice} is a row of hero-rules.tsv. */
#include "screens/codex/writing.h"

#include "screens/common/ground_words.h"

#include <string.h>

enum {
    PARAGRAPHS_MAX = 5,
    PARAGRAPH_SIZE = 1024,
};

typedef struct {
    const char *name;
    const char *group;
    const char *icon;
    const char *paragraphs[PARAGRAPHS_MAX + 1];
    const char *affects[PARAGRAPHS_MAX + 1]; /* ids, for further reading */
    void (*write_table)(Article *article);   /* NULL for none */
} Topic;

static void write_ground(Article *article)
{
    const Catalogue *catalogue = article->catalogue;
    article_heading(article, "Slow ground");
    article_table_head(article, "Ground\tA step costs\tUnless one is a");
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *terrain = &catalogue->terrains[i];
        if (terrain->cost > 1) {
            article_table_row(article, "%s\t×%d\t%s", terrain->name, terrain->cost,
                              flags_are_empty(&terrain->eased_by)
                                  ? "·"
                                  : flags_named(article->catalogue, &terrain->eased_by).text);
        }
    }
}

static void write_lively_ground(Article *article)
{
    const Catalogue *catalogue = article->catalogue;
    char fuel[PARAGRAPH_SIZE] = "";
    for (int i = 0; i < catalogue->terrain_count; i++) {
        const Terrain *terrain = &catalogue->terrains[i];
        if (!terrain_acts(terrain) && !terrain->is_see_through && terrain->bursts == 0) {
            if (terrain_burns(terrain)) {
                text_join(fuel, sizeof fuel, ", ", terrain->name);
            }
            continue;
        }
        char text[PARAGRAPH_SIZE] = "";
        terrain_tell(terrain, catalogue->terrains, " ", text, sizeof text);
        article_heading(article, terrain->name);
        article_text(article, "%s", text);
        if (terrain_has_spell(terrain)) {
            write_spell(article, terrain->spell.index, &(Potency){.level = terrain_level(terrain)});
        }
    }
    article_heading(article, "What else burns");
    article_text(article, "%s", fuel);
}

static void write_traps(Article *article)
{
    const Catalogue *catalogue = article->catalogue;
    article_link(article, (Link){SECTION_SKILLS, SKILL_FIND_TRAPS}, "");
    article_link(article, (Link){SECTION_SKILLS, SKILL_REMOVE_TRAPS}, "");
    article_heading(article, "What they do");
    for (int i = 0; i < catalogue->trap_kind_count; i++) {
        const TrapKind *trap = &catalogue->trap_kinds[i];
        write_spell(article, trap->spell.index, &(Potency){.level = trap->level});
    }
}

static void write_stat_bonuses(Article *article)
{
    article_heading(article, "The bonus of each value");
    article_table_head(article, "Stat\tHit\tDam\tkg\tAc\tHp\tMana\tGrace\tLearn\tPrice");
    for (int value = STAT_MIN; value <= STAT_MAX; value++) {
        const HeroBonus *bonus = &article->catalogue->heroes.bonuses[value];
        article_table_row(article, "%d\t%+d\t%+d\t%d\t%+d\t%+d\t%+d\t%+d\t%d%%\t×%.2f", value,
                          bonus->to_hit, bonus->damage, bonus->carry, -bonus->ac, bonus->hp,
                          bonus->mana, bonus->grace, bonus->learn, bonus->buy / 1000.0);
    }
}

static bool is_large_in_one_square(const Catalogue *catalogue, int row, int subject)
{
    (void)subject;
    return catalogue->monsters[row].is_large && catalogue->monsters[row].footprint == FOOTPRINT_1X1;
}

static void write_large_ones(Article *article)
{
    article_heading(article, "Large, though they fill one square");
    write_links(article, SECTION_MONSTERS, is_large_in_one_square, 0);
}

static const Topic TOPICS[] = {
    {"Rounds and turns", "Battle", "wait",
     .paragraphs =
         {"Each round everybody rolls 1d6 for initiative and adds a bonus from Dexterity. The "
          "highest acts first. A surprised side takes 6 off in the first round, and whoever is "
          "left with nothing loses that round.",
          "A turn is a move and then one deed: an attack, a spell, an item, a skill, guarding or "
          "bandaging. Whoever fells its target with attacks to spare may move on and use them.",
          "Delay puts a creature last, and keeps what is left of its turn."},
     .affects = {"hasted", "slowed"}},
    {"Moving", "Battle", "move",
     .paragraphs = {"A straight step costs one square of movement, and a diagonal one a square "
                    "and a half. Nobody passes through another creature, or squeezes diagonally "
                    "between two walls.",
                    "A big creature needs room for all of its footprint, and pays for the worst "
                    "ground under it. Walls block sight; creatures do not."},
     .write_table = write_ground},
    {"Doors, fire and other ground", "Battle", "door",
     .paragraphs = {"A door, a lever or a chest is used from a square beside it. That costs a "
                    "square of movement, and the turn goes on. Doors that touch are one gate, and "
                    "none shuts on a body.",
                    "Whoever guards beside a shut door holds it. A foe must then force it, at odds "
                    "that go by the strength, level and size of both, and loses its turn if it "
                    "fails.",
                    "Fire magic lights whatever burns under it. The flames spread at the end of "
                    "each round, to the squares that the field marks, and then die down."},
     .write_table = write_lively_ground},
    {"Hitting", "Battle", "attack",
     .paragraphs =
         {"A blow lands if a d20, with its bonuses, is at least the attacker's THAC0 less the "
          "target's AC. A hero's sheet calls THAC0 Wc, and for both lower is better. A 1 "
          "always misses and a 20 hits.",
          "A missile is at −2 beyond a third of its range, and at −5 beyond two thirds. Bows, "
          "slings, darts and javelins cannot be used with a foe adjacent.",
          "A rate of one and a half gives one attack in odd rounds and two in even ones. A hero "
          "may switch weapons for nothing once a turn."},
     .affects = {"blessed", "cursed", "blind"}},
    {"Damage and size", "Battle", "heart",
     .paragraphs =
         {"Every weapon has two sets of dice: one for large targets and one for the rest. Being "
          "large is not the same as filling many squares. Strength and the weapon's plus are "
          "added.",
          "A hero's Arm takes its percentage off physical damage, leaving at least 1. Immunity "
          "stops an attack type, protection halves it and vulnerability doubles it. A blow of "
          "several types uses whichever does most."},
     .write_table = write_large_ones},
    {"Flanking and backstabs", "Battle", "hide",
     .paragraphs =
         {"A creature turns to face the first to attack it, and no later ones. A later blow from "
          "straight behind meets its rear AC, which has no shield or Dexterity and is 2 worse.",
          "If that blow is a thief's, with a dagger, a straight one-handed sword, a club or bare "
          "hands, and the target "
          "fills one square, it is a backstab: +4 to hit, and the damage is multiplied."},
     .affects = {"hidden"}},
    {"Guarding and free attacks", "Battle", "guard",
     .paragraphs = {"A creature that guards strikes the first foe to step next to it.",
                    "Stepping out of a foe's reach gives it a free attack at the mover's rear AC. "
                    "Circling while staying adjacent is safe.",
                    "Neither blow ever costs a hero its turn, but a hero's free attack is one "
                    "blow, once a round. A monster strikes with all that it has left, and if that "
                    "comes before its own turn, the turn is used up."},
     .affects = {"invisible"}},
    {"Saving throws", "Battle", "dice",
     .paragraphs = {"A creature saves if a d20, with its bonuses, reaches its number for that "
                    "danger: poison, petrification, wand, breath or spell. A 1 always fails and a "
                    "20 always saves.",
                    "Resistance comes off damage first. A save then halves or stops the rest."}},
    {"Casting", "Battle", "cast",
     .paragraphs =
         {"A spell with a delay is begun on the caster's turn, and aimed later in the round. Any "
          "damage before then loses it, and whoever has been hurt cannot cast for the rest of "
          "that round.",
          "Wands, potions and scrolls have no delay, and work however hurt their user is."},
     .affects = {"silenced", "coughing", "feebleminded"}},
    {"Falling and dying", "Battle", "bandage",
     .paragraphs =
         {"At 0 hit points a creature is unconscious. Below that it is dying, and loses one more "
          "each round until it is bandaged or healed, or dies at −10. A party may choose "
          "Crossfire's rule instead: death at once below 0.",
          "Bandaging takes a turn and works at any distance. Any blow fells a helpless creature, "
          "with no roll."},
     .affects = {"held", "asleep", "nauseated"}},
    {"Morale and the end", "Battle", "retreat",
     .paragraphs =
         {"A monster breaks when it has lost more of its hit points than its morale can bear, and "
          "its side is faring badly too. It flees if it is fast enough, and otherwise surrenders "
          "or, if it is too stupid, fights on. Heroes never break.",
          "A side has lost when none of it is left standing and willing to fight. A battle is "
          "drawn after 15 rounds in which nobody is hurt or comes nearer, or 100 in which nobody "
          "new falls."},
     .affects = {"frightened", "pacified"}},
    {"Traps", "Battle", "trap",
     .paragraphs = {"A trap is secret until somebody finds it or steps on it. Paths go round "
                    "those that have been found."},
     .write_table = write_traps},
    {"The seven stats", "Heroes", "dice",
     .paragraphs =
         {"Each is the best three of four dice, and together they total 82 to 116. Stats set by "
          "hand past a total of {custom-total} mark the party as Custom. The class's modifiers "
          "come last, and none may leave a stat below 1.",
          "Str gives hitting, damage and load; Dex, AC, move and initiative; Con, hit points; "
          "Pow, mana; Wis, grace. Int and Wis give the chance to learn from a book, and Cha sets "
          "prices and helps singing and oratory."},
     .write_table = write_stat_bonuses},
    {"Score and hit points", "Heroes", "star",
     .paragraphs =
         {"A hero starts with a score of {starting-score}. Foes that are felled, routed "
          "or pacified add to it, and all heroes share alike, fallen or not.",
          "It has {starting-hp} hit points, and for each of its first {dice-levels} "
          "levels {hp-dice} and half its Con bonus. Each later level gives {late-gain}."}},
    {"Mana and grace", "Heroes", "praying",
     .paragraphs =
         {"Mana pays for mage spells, and grace for prayers. An early level gives {mana-dice} mana "
          "and {grace-dice} grace, before Pow and Wis.",
          "Either may be overdrawn to minus half its maximum. In debt, only spells of levels 1 "
          "and 2 can be cast, and the deeper the debt the likelier they are to fail.",
          "Mage spells also fail 1% for each point of Arm, and prayers {prayer-failure}% for each "
          "point of Wis below {sure-prayer-wisdom}.",
          "A new level of spells opens every {levels-per-spell-level} levels. A hero's spell "
          "rolls at most {spell-dice-max} dice."}},
    {"Move and load", "Heroes", "haste",
     .paragraphs = {"A hero moves {base-move} squares, or its armour's limit. Dex changes that, "
                    "and so does a load over what Str carries.",
                    "It gains half an attack with a hand weapon of which it could carry "
                    "{light-weapon-ratio}, and loses half with one of which it could not carry "
                    "{heavy-weapon-ratio}."}},
    {"Food and rest", "Campaign", "flame",
     .paragraphs = {"A battle uses {battle-food} Food, and an hour of rest {rest-food}. Heroes eat "
                    "rations unprompted; each holds {ration-food}.",
                    "A hero with no Food loses {starvation} hit points a round, and does not heal "
                    "by resting. Otherwise {rest-hours} hours restore it wholly, and meditation "
                    "halves that."}},
    {"Gold", "Campaign", "item",
     .paragraphs = {"A new party has {starting-gold} gold, and {starting-gold-each} for each hero, "
                    "from which it buys its gear. Its best Cha sets every price, and bargaining "
                    "adds to that.",
                    "The temple restores anyone for {temple-cost} gold a level, on credit if need "
                    "be. The sage asks {identify-cost} to name a piece."}},
};

static int row_count(const Catalogue *catalogue)
{
    (void)catalogue;
    return COUNT_OF(TOPICS);
}

static void summarise(const Catalogue *catalogue, int row, Summary *summary)
{
    (void)catalogue;
    summary->name = TOPICS[row].name;
    summary->icon = TOPICS[row].icon;
    text_copy(summary->kind, sizeof summary->kind, TOPICS[row].group);
    summary_cell(summary, 0, "%s", TOPICS[row].group);
}

static void append_rule(const HeroRules *rules, const char *id, char text[static PARAGRAPH_SIZE])
{
    const Column *column = schema_column(&hero_rules_schema, id);
    char value[NAME_SIZE] = "?";
    int64_t number = 0;
    if (column != NULL) {
        column_format(column, rules, value, sizeof value);
    }
    text_append(text, PARAGRAPH_SIZE, SPAN_BOLD "%s" SPAN_END,
                text_to_int(value, &number) ? term_number(number).text : value);
}

static void write_paragraph(Article *article, const char *rest)
{
    char text[PARAGRAPH_SIZE] = "";
    for (const char *blank = strchr(rest, '{'); blank != NULL; blank = strchr(rest, '{')) {
        const int length = (int)strcspn(blank + 1, "}");
        char id[ID_SIZE];
        text_format(id, sizeof id, "%.*s", length, blank + 1);
        text_append(text, sizeof text, "%.*s", (int)(blank - rest), rest);
        append_rule(&article->catalogue->heroes.rules, id, text);
        rest = blank + length + 2;
    }
    article_text(article, "%s%s", text, rest);
}

static void write(Article *article, int row)
{
    const Topic *topic = &TOPICS[row];
    const Rulebook *book = &article->catalogue->book;
    for (int i = 0; topic->paragraphs[i] != NULL; i++) {
        write_paragraph(article, topic->paragraphs[i]);
    }
    if (topic->write_table != NULL) {
        topic->write_table(article);
    }
    article_heading(article, "See also");
    for (int i = 0; topic->affects[i] != NULL; i++) {
        const Affect *affect = rulebook_affect(book, topic->affects[i], NULL);
        write_affect(article, affect != NULL ? (int)(affect - book->affects) : NONE);
    }
}

const SectionType rule_section = {
    .name = "Rules",
    .noun = "Rule",
    .icon = "dice",
    .columns = {{"About", "The part of the game that it governs.", .width = 120, .is_words = true}},
    .row_count = row_count,
    .summarise = summarise,
    .write = write,
};

#include "support/wild_triggers.h"

#include "support/content.h"

/* One of each footprint, one that rises again, and one that casts. */
static const char *const MONSTERS[] = {"thief", "ogre", "worg", "griffon", "troll", "mage"};

/* Each draw is a statement of its own, since C leaves the order of arguments to the compiler. */
static void write_square(FILE *file, Random *random, bool is_open)
{
    fprintf(file, " %d", random_below(random, WILD_TRIGGER_COLUMNS));
    fprintf(file, " %d",
            is_open ? 4 + random_below(random, 3) : random_below(random, WILD_TRIGGER_ROWS));
}

static void write_zone(FILE *file, Random *random)
{
    const int x = random_below(random, WILD_TRIGGER_COLUMNS - 2);
    const int y = 4 + random_below(random, 3);
    fprintf(file, " %d %d %d", x, y, x + random_below(random, 3));
    fprintf(file, " %d", random_below(random, WILD_TRIGGER_ROWS));
}

static const char *any_spell(Random *random)
{
    const Rulebook *book = &test_catalogue()->book;
    const Spell *spell;
    do {
        spell = &book->spells[random_below(random, book->spell_count)];
    } while (!trigger_can_cast(spell, NULL));
    return spell->id;
}

static void write_deed(FILE *file, Random *random)
{
    const Catalogue *stock = test_catalogue();
    const DoKind kind = (DoKind)random_below(random, DO_SET);
    if (kind == DO_GROUND) {
        fprintf(file, "; ground %s at",
                stock->terrains[random_below(random, stock->terrain_count)].id);
        write_zone(file, random);
    } else if (kind == DO_CAST) {
        fprintf(file, "; cast %s at", any_spell(random));
        write_square(file, random, false);
    } else {
        fprintf(file, "; %s %d", kind == DO_JOIN ? "join" : "arrive", 1 + random_below(random, 2));
        fprintf(file, " %s at", MONSTERS[random_below(random, COUNT_OF(MONSTERS))]);
        write_square(file, random, true);
    }
}

static void write_when(FILE *file, Random *random, const char *monster, int lever)
{
    const WhenKind kind = (WhenKind)random_below(random, WHEN_BELOW + 1);
    if (kind == WHEN_START) {
        fputs("start", file);
    } else if (kind == WHEN_ROUND) {
        fprintf(file, "round %d", 1 + random_below(random, 5));
    } else if (kind == WHEN_ENTER) {
        fputs("enter", file);
        write_zone(file, random);
    } else if (kind == WHEN_USE) {
        fprintf(file, "use %d 0", lever);
    } else if (kind == WHEN_FALL) {
        fprintf(file, "fall %s", monster);
    } else {
        fprintf(file, "below %d %s", 1 + random_below(random, 100), monster);
    }
}

void wild_triggers_begin(FILE *file)
{
    fputs("id,encounter,when,needs,do,speaker,say,warning\n", file);
}

/* The first row sets out the lever and the monster that the others may wait for. */
void wild_triggers_write(FILE *file, Random *random, const char *encounter)
{
    static const char *const speakers[] = {"", "hero", "cleric", "troll", "Maud"};
    const char *monster = MONSTERS[random_below(random, COUNT_OF(MONSTERS))];
    const int lever = random_below(random, 5);
    fprintf(file, "%s-0,%s,start,,set wild-0; ground lever at %d 0; arrive %s at 13 5\n", encounter,
            encounter, lever, monster);
    for (int row = 1; row < WILD_TRIGGERS; row++) {
        fprintf(file, "%s-%d,%s,", encounter, row, encounter);
        write_when(file, random, monster, lever);
        fputc(',', file);
        if (random_percent(random, 30)) {
            fputs(random_percent(random, 50) ? "not " : "", file);
            fprintf(file, "wild-%d", random_below(random, row));
        }
        fprintf(file, ",set wild-%d", row);
        for (int deeds = random_below(random, 3); deeds > 0; deeds--) {
            write_deed(file, random);
        }
        if (random_percent(random, 5)) {
            fputs(random_percent(random, 50) ? "; win" : "; lose", file);
        }
        fprintf(file, ",%s,{1} %%s ÿ,%s\n", speakers[random_below(random, COUNT_OF(speakers))],
                row % 2 == 0 ? "" : "Beware.");
    }
}
